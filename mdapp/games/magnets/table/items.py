"""The scene items for the magnets and the hand."""

import cmath
import math
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.layout import TableLayout, square
from mdapp.physics.hand import HOVER_HEIGHT
from mdapp.physics.magnet import Magnet
from mdapp.ui.scene.items import (
    AIR_Z,
    PREVIEW_Z,
    Glow,
    PixelAlignedItem,
    PixmapItem,
    Sprite,
    discard_items,
    paint_dotted_path,
)
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import art, theme

ALARM_COLOUR = "#FF3B24"
_BRINK = 0.5  # of unease, beyond which a magnet glows
ART_RADIUS = 30  # of the magnet, as the art is drawn
# The hand is drawn under the magnets, so that it never hides one.
LENS_Z, STRING_Z, DISH_Z, HAND_Z, SHADOW_Z, MAGNET_Z = range(-50, 10, 10)


class ScaledArtItem(PixmapItem):
    """A picture that is drawn at the size at which it is shown, so that it is never blurred or jagged."""

    def __init__(
        self, scene: Scene, name: str, size: float, tint: art.Tint = None, parent: PixmapItem | None = None
    ) -> None:
        super().__init__(scene, parent)
        self._name, self._size, self._tint = name, size, tint
        self.redraw()

    def bounds(self) -> QRectF:
        box = art.view_box(self._name)
        return QRectF(box.topLeft() * self._size, box.size() * self._size).adjusted(-1, -1, 1, 1)

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, self._name, scale=self._size, tint=self._tint)

    def cache_key(self) -> str:
        return f"{self._name}/{self._size:.3f}/{self._tint}"


class FlatScaledArtItem(PixelAlignedItem, ScaledArtItem):
    """A `ScaledArtItem` that rests unscaled and upright, and so is quicker to draw."""


class EffectItem(Sprite):
    """A picture that is seen only for a moment, and so is scaled the quick way."""

    scaling = Qt.TransformationMode.FastTransformation


class EmblemItem(Sprite):
    """A picture in a player's colour that bears their symbol."""

    def __init__(
        self, scene: Scene, name: str, colour: Colour, symbol_at: QPointF, symbol_scale: float
    ) -> None:
        super().__init__(scene, name, colour)
        Sprite(scene, art.symbol_for(colour), parent=self).place(symbol_at, scale=symbol_scale)

    @classmethod
    def rosette(cls, scene: Scene, colour: Colour) -> Self:
        return cls(scene, "magnets/rosette", colour, QPointF(), 1)

    @classmethod
    def flag(cls, scene: Scene, colour: Colour) -> Self:
        return cls(scene, "magnets/flag", colour, QPointF(46, -90), 0.85)


class MagnetSprite:
    """A magnet on the scene. Its north mark rotates but not its shine; size and shadow show its height."""

    def __init__(self, scene: Scene, layout: TableLayout, magnet: Magnet) -> None:
        self._layout = layout
        self.art_scale = size = magnet.radius * layout.scale / ART_RADIUS
        self._shadow = FlatScaledArtItem(scene, "magnets/shadow", size)
        self.body = ScaledArtItem(scene, "magnets/stone", size)
        self._north = ScaledArtItem(scene, "magnets/north", size, parent=self.body)
        self._alarm = Glow(scene, square(QPointF(), size * ART_RADIUS + 2), colour=ALARM_COLOUR)
        self._rattle = ScaledArtItem(scene, "magnets/rattle", size, parent=self.body)
        self._tug = ScaledArtItem(scene, "magnets/tug", size, parent=self.body)
        self.set_pose(magnet)

    def set_pose(self, magnet: Magnet, height: float = 0, shift: complex = 0j, twist: float = 0) -> None:
        """Set the position and height. `shift` (mm) and `twist` (degrees) only add a shake or lean."""
        self.magnet, self.height = magnet, height
        self.centre = self._layout.magnet_centre(magnet)
        up = height / HOVER_HEIGHT
        at = self._layout.mm_to_scene(magnet.x + shift.real, magnet.y + shift.imag)
        self.body.place(at, AIR_Z if height else MAGNET_Z, 1 + 0.3 * up)
        self._north.setRotation(magnet.heading % 360 + twist)
        fall = QPointF(1 + 8 * up, 1.8 + 11 * up) * self._layout.scale
        self._shadow.place(self.centre + fall, MAGNET_Z + 1 if height else SHADOW_Z, 1)
        self.show_force_marks()
        self._shadow.setOpacity(1 - 0.5 * up)

    def show_force_marks(self, unease: float = 0, tug: complex = 0j, *, has_halo: bool = True) -> None:
        """Show the rattle and tug marks, even with reduced motion. Each strength is 1 when about to move."""
        for mark, strength in ((self._rattle, unease), (self._tug, abs(tug))):
            mark.setVisible(strength > 0.1)
            mark.setOpacity(min(1, 1.8 * strength))
        self._alarm.setVisible(has_halo and unease > _BRINK)
        self._alarm.place(self.body.pos(), MAGNET_Z - 1).setOpacity(min(1, 3 * (unease - _BRINK)))
        self._rattle.setScale(0.92 + 0.2 * unease)
        self._tug.setScale(0.95 + 0.25 * abs(tug))
        self._tug.setRotation(math.degrees(cmath.phase(tug)))

    def blend_into_dish(self, scale: float, out: float) -> None:
        """Look like a dish's magnets, which have this scale, but for the share that is `out` of it."""
        self.scale_by(out + (1 - out) * scale / self.body.scale())
        self._shadow.setOpacity(self._shadow.opacity() * out)

    def scale_by(self, share: float) -> None:
        for part in (self.body, self._shadow):
            part.setScale(part.scale() * share)

    def remove_from_scene(self) -> None:
        discard_items([self._shadow, self._alarm, self.body])


class HandItem(PixelAlignedItem):
    """The picture of a hand that pinches a magnet, reaching in from its player's side of the table."""

    def __init__(self, scene: Scene, sprite: MagnetSprite, colour: Colour, side: float) -> None:
        super().__init__(scene)
        self._colour, self._side = colour, math.copysign(1, side)
        self._pose = QTransform()
        self.follow_magnet(sprite)

    def follow_magnet(self, sprite: MagnetSprite) -> None:
        """Move the hand to the magnet. It is too large to scale in every frame, so it grows in steps."""
        size = sprite.art_scale * round(max(1, sprite.body.scale()) * 20) / 20
        pose = QTransform.fromScale(size * self._side, size).rotate(-34)
        if pose != self._pose:
            self._pose = pose
            self.redraw()
        self.place(sprite.centre, HAND_Z)

    def bounds(self) -> QRectF:
        return self._pose.mapRect(art.view_box("magnets/hand"))

    def draw(self, painter: QPainter) -> None:
        painter.setTransform(self._pose, combine=True)
        art.paint(painter, "magnets/hand", tint=self._colour)

    def cache_key(self) -> str:
        return f"magnets/hand/{self._colour}/{self._pose.m11():.3f}"


class HandPathItem(PixmapItem):
    def __init__(self, scene: Scene, points: list[QPointF], colour: str) -> None:
        super().__init__(scene)
        self._path, self._colour = QPainterPath(), colour
        self._path.addPolygon(QPolygonF(points))
        self.place(QPointF(), PREVIEW_Z).redraw()

    def bounds(self) -> QRectF:
        return self._path.boundingRect().adjusted(-6, -6, 6, 6)

    def draw(self, painter: QPainter) -> None:
        paint_dotted_path(painter, self._path, self._colour, 5, 12)


class MotionArrowItem(PixmapItem):
    """A ring where a magnet was, and an arrow to where it went."""

    def __init__(self, scene: Scene, start: QPointF, end: QPointF, radius: float) -> None:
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
