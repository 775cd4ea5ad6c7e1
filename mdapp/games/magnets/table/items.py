"""The stones and the hand."""

import cmath
import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.layout import Layout, square
from mdapp.physics.hand import HOVER
from mdapp.physics.stone import Stone
from mdapp.ui.scene.items import AIR_Z, Canvas, FlatItem, Glow, PixmapItem, discard
from mdapp.ui.style import art, theme

ALARM = "#FF3B24"
_BRINK = 0.5  # of unease, beyond which a stone glows
ART_RADIUS = 30  # of the stone, as the art is drawn
# The hand is drawn under the stones, so that it never hides one.
LENS_Z, CORD_Z, DISH_Z, GLOVE_Z, SHADOW_Z, STONE_Z = range(-50, 10, 10)


class Cutout(PixmapItem):
    """Art drawn at the size at which it is shown, so that it is never blurred or jagged."""

    def __init__(
        self, scene: Canvas, name: str, size: float, tint: art.Tint = None, parent: PixmapItem | None = None
    ) -> None:
        super().__init__(scene, parent)
        self._name, self._size, self._tint = name, size, tint
        self.redraw()

    def bounds(self) -> QRectF:
        box = art.box(self._name)
        return QRectF(box.topLeft() * self._size, box.size() * self._size).adjusted(-1, -1, 1, 1)

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, self._name, scale=self._size, tint=self._tint)

    def key(self) -> str:
        return f"{self._name}/{self._size:.3f}/{self._tint}"


class FlatCutout(FlatItem, Cutout):
    pass


class StonePiece:
    """Its highlight stays with the candle while its north mark turns. Size and shadow tell its height."""

    def __init__(self, scene: Canvas, layout: Layout, stone: Stone) -> None:
        self._layout = layout
        size = stone.radius * layout.scale / ART_RADIUS
        self._shadow = FlatCutout(scene, "magnets/shadow", size)
        self.body = Cutout(scene, "magnets/stone", size)
        self._north = Cutout(scene, "magnets/north", size, parent=self.body)
        self._alarm = Glow(scene, square(QPointF(), size * ART_RADIUS + 2), colour=ALARM)
        self._rattle = Cutout(scene, "magnets/rattle", size, parent=self.body)
        self._tug = Cutout(scene, "magnets/tug", size, parent=self.body)
        self.put(stone)

    def put(self, stone: Stone, height: float = 0, shift: complex = 0j, twist: float = 0) -> None:
        """`shift` (mm) and `twist` (degrees) are for the eye alone: a shiver, or a lean."""
        self.stone, self.height = stone, height
        up = height / HOVER
        at = self._layout.point(stone.x + shift.real, stone.y + shift.imag)
        self.body.place(at, AIR_Z if height else STONE_Z, 1 + 0.3 * up)
        self._north.setRotation(stone.heading % 360 + twist)
        fall = QPointF(1 + 8 * up, 1.8 + 11 * up) * self._layout.scale
        self._shadow.place(self._layout.point(stone.x, stone.y) + fall, STONE_Z + 1 if height else SHADOW_Z)
        self.warn()
        self._shadow.setScale(1)
        self._shadow.setOpacity(1 - 0.5 * up)

    def warn(self, unease: float = 0, tug: complex = 0j) -> None:
        """Each is 1 at the brink. The marks show even where motion is reduced."""
        for mark, strength in ((self._rattle, unease), (self._tug, abs(tug))):
            mark.setVisible(strength > 0.1)
            mark.setOpacity(min(1, 1.8 * strength))
        self._alarm.setVisible(unease > _BRINK)
        self._alarm.place(self.body.pos(), STONE_Z - 1).setOpacity(min(1, 3 * (unease - _BRINK)))
        self._rattle.setScale(0.92 + 0.2 * unease)
        self._tug.setScale(0.95 + 0.25 * abs(tug))
        self._tug.setRotation(math.degrees(cmath.phase(tug)))

    def shrink(self, share: float) -> None:
        for part in (self.body, self._shadow):
            part.setScale(part.scale() * share)

    def discard(self) -> None:
        discard([self._shadow, self._alarm, self.body])


class Glove(FlatItem):
    """A hand that pinches a stone, reaching in from its player's side of the table."""

    def __init__(self, scene: Canvas, piece: StonePiece, colour: Colour, layout: Layout, side: float) -> None:
        super().__init__(scene)
        self._layout, radius = layout, piece.stone.radius * layout.scale
        self._colour, self._side, self._size = colour, math.copysign(1, side), radius / ART_RADIUS
        self._pose = QTransform()
        self.hold(piece)

    def hold(self, piece: StonePiece) -> None:
        """It is too large to be scaled in every frame, so it grows in a few steps."""
        size = self._size * round(max(1, piece.body.scale()) * 20) / 20
        pose = QTransform.fromScale(size * self._side, size).rotate(-34)
        if pose != self._pose:
            self._pose = pose
            self.redraw()
        self.place(self._layout.point(piece.stone.x, piece.stone.y), GLOVE_Z)

    def bounds(self) -> QRectF:
        return self._pose.mapRect(art.box("magnets/hand"))

    def draw(self, painter: QPainter) -> None:
        painter.setTransform(self._pose, combine=True)
        art.paint(painter, "magnets/hand", tint=self._colour)

    def key(self) -> str:
        return f"magnets/hand/{self._colour}/{self._pose.m11():.3f}"


class Track(PixmapItem):
    """A ring where a stone lay, and an arrow to where it went."""

    def __init__(self, scene: Canvas, start: QPointF, end: QPointF, radius: float) -> None:
        super().__init__(scene)
        self._path, way = QPainterPath(), QLineF(start, end)
        self._path.addEllipse(start, radius, radius)
        if way.length() > radius + 12:
            self._path.moveTo(way.pointAt(radius / way.length()))
            self._path.lineTo(end)
            for side in (-150, 150):
                self._path.moveTo(end)
                self._path.lineTo(end + QLineF.fromPolar(15, way.angle() + side).p2())
        self.place(QPointF(), AIR_Z + 2).redraw()

    def bounds(self) -> QRectF:
        return self._path.boundingRect().adjusted(-5, -5, 5, 5)

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((theme.NIGHT, 7), (theme.TEXT, 3)):
            painter.strokePath(self._path, QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
