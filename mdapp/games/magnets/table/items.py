"""The stones and the hand."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.layout import Layout
from mdapp.physics.hand import HOVER
from mdapp.physics.stone import Stone
from mdapp.ui.scene.items import AIR_Z, Canvas, FlatItem, PixmapItem, discard
from mdapp.ui.style import art

ART_RADIUS = 30  # of the stone, as the art is drawn
LENS_Z, CORD_Z, DISH_Z, SHADOW_Z, STONE_Z = range(-40, 10, 10)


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
        self._shadow.setScale(1)
        self._shadow.setOpacity(1 - 0.5 * up)

    def shrink(self, share: float) -> None:
        for part in (self.body, self._shadow):
            part.setScale(part.scale() * share)

    def discard(self) -> None:
        discard([self._shadow, self.body])


class Glove(FlatItem):
    """A hand that pinches a stone, reaching in from its player's side of the table."""

    def __init__(self, scene: Canvas, piece: StonePiece, colour: Colour, radius: float, side: float) -> None:
        super().__init__(scene)
        self._colour, self._side, self._size = colour, math.copysign(1, side), radius / ART_RADIUS * 0.94
        self._pose = QTransform()
        self.hold(piece)

    def hold(self, piece: StonePiece) -> None:
        """It is too large to be scaled in every frame, so it grows in a few steps."""
        size = self._size * round(max(1, piece.body.scale()) * 20) / 20
        pose = QTransform.fromScale(size * self._side, size).rotate(-34)
        if pose != self._pose:
            self._pose = pose
            self.redraw()
        self.place(piece.body.pos(), AIR_Z + 1)

    def bounds(self) -> QRectF:
        return self._pose.mapRect(art.box("magnets/hand"))

    def draw(self, painter: QPainter) -> None:
        painter.setTransform(self._pose, combine=True)
        art.paint(painter, "magnets/hand", tint=self._colour)

    def key(self) -> str:
        return f"magnets/hand/{self._colour}/{self._pose.m11():.3f}"
