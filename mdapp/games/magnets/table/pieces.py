"""The stones, the hand and the cord."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.layout import Layout
from mdapp.physics.hand import HOVER
from mdapp.physics.outline import LINKS, Outline
from mdapp.physics.stone import Stone
from mdapp.ui import art
from mdapp.ui.pictures import Picture, Scene, Shadow
from mdapp.ui.scene import AIR_Z, discard

ART_RADIUS = 30  # of the stone, as the art is drawn
LENS_Z, CORD_Z, DISH_Z, SHADOW_Z, STONE_Z = range(-40, 10, 10)
_CORD_WIDTH = 11
_STRAND = 8  # from one strand of the cord to the next, as the art is drawn


class Cutout(Picture):
    """Art drawn at the size at which it is shown, so that it is never blurred or jagged."""

    def __init__(
        self, scene: Scene, name: str, size: float, tint: art.Tint = None, parent: Picture | None = None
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


class StonePiece:
    """Its highlight stays with the candle while its north mark turns. Size and shadow tell its height."""

    def __init__(self, scene: Scene, layout: Layout, stone: Stone) -> None:
        self._layout = layout
        size = stone.radius * layout.scale / ART_RADIUS
        self._shadow = Cutout(scene, "magnets/shadow", size)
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
        self._shadow.setScale(1 + 0.15 * up)
        self._shadow.setOpacity(1 - 0.5 * up)

    def shrink(self, share: float) -> None:
        for part in (self.body, self._shadow):
            part.setScale(part.scale() * share)

    def discard(self) -> None:
        discard([self._shadow, self.body])


class Glove(Cutout):
    """A hand that pinches a stone, reaching in from its player's side of the table."""

    def __init__(self, scene: Scene, piece: StonePiece, colour: Colour, radius: float, side: float) -> None:
        super().__init__(scene, "magnets/hand", radius / ART_RADIUS * 0.94, colour)
        self._side = math.copysign(1, side)
        self.setTransform(QTransform.fromScale(self._side, 1))
        self.hold(piece)

    def hold(self, piece: StonePiece, lean: complex = 0j) -> None:
        self.place(piece.body.pos(), AIR_Z + 1, piece.body.scale())
        self.setRotation(-34 + 2.5 * lean.real * self._side)


class Link(Picture):
    """Four strands of the cord, along x."""

    def __init__(self, scene: Scene, length: float) -> None:
        super().__init__(scene)
        self._length = length
        self.redraw()

    def bounds(self) -> QRectF:
        return QRectF(-self._length, -9, 2 * self._length, 18)

    def draw(self, painter: QPainter) -> None:
        paint_link(painter, self._length)

    def key(self) -> str:
        return f"magnets/link/{self._length:.2f}"


class CordPiece:
    """A picture for each link, so that pulling the cord only moves pictures about."""

    def __init__(self, scene: Scene, layout: Layout, outline: Outline) -> None:
        self._layout = layout
        length = (outline.length * layout.scale + math.pi * _CORD_WIDTH) / LINKS
        self._links = [(Shadow(scene, 2 * length, 17), Link(scene, length)) for _ in range(LINKS)]
        self._gleams = [Cutout(scene, "magnets/gleam", 1) for _ in range(2 * LINKS)]
        self._is_lit = True
        self.light(False)
        self.lay(outline)

    def light(self, lit: bool) -> None:
        if lit != self._is_lit:
            self._is_lit = lit
            for gleam in self._gleams:
                gleam.setVisible(lit)

    def lay(self, outline: Outline) -> None:
        """The cord's inner edge is the outline."""
        self.outline = outline
        outward = math.copysign(_CORD_WIDTH / 2, sum(a[0] * b[1] - a[1] * b[0] for a, b in outline.links()))
        for number, (start, end) in enumerate(outline.links()):
            shadow, link = self._links[number]
            line = QLineF(self._layout.point(*start), self._layout.point(*end))
            angle = math.atan2(line.dy(), line.dx())
            at = line.center() + QPointF(math.sin(angle), -math.cos(angle)) * outward
            link.place(at, CORD_Z).setRotation(math.degrees(angle))
            shadow.place(at + QPointF(2, 4), CORD_Z - 1).setRotation(math.degrees(angle))
            shadow.setOpacity(0.55)
            for gleam, way in zip(self._gleams[2 * number :], (-0.25, 0.25), strict=False):
                gleam.place(at + (line.p2() - line.p1()) * way, CORD_Z - 2)


def paint_link(painter: QPainter, length: float) -> None:
    painter.scale(length / (4 * _STRAND), 1)
    for strand, name in enumerate(("pale", "red") * 2):
        art.paint(painter, f"magnets/strand-{name}", QPointF((strand - 1.5) * _STRAND, 0))
