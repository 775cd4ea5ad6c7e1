"""Draws the loop of twisted string."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from mdapp.games.magnets.table.items import STRING_Z
from mdapp.games.magnets.table.layout import TableLayout, square
from mdapp.physics.outline import Outline
from mdapp.ui.scene.items import PixelAlignedItem, PixmapItem, discard_items
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import art

_WIDTH = 11
_STRAND = 8  # from one strand to the next, as the art is drawn
_GLEAM = (150, 128, 75, 22, 0)  # the opacity of a patch, from its middle outwards


class StringSprite:
    """The string on the scene: one picture while it lies still, and one for each link while it moves."""

    def __init__(self, scene: Scene, layout: TableLayout, outline: Outline) -> None:
        self.outline = outline
        self._scene, self._layout = scene, layout
        self._links: list[PixmapItem] = []
        self._still: list[PixmapItem] = []
        self._gleam: PixmapItem | None = None

    def show_still(self, outline: Outline) -> None:
        if outline != self.outline or not self._still:
            self._reset_outline(outline)
            discard_items(self._links)
            self._still = [_StringLoopItem(self._scene, self._centre_lines()).place(QPointF(), STRING_Z)]

    def show_moving(self, outline: Outline) -> None:
        self._reset_outline(outline)
        lines = self._centre_lines()
        self._links = self._links or [_StringLinkItem(self._scene, round(line.length())) for line in lines]
        for link, line in zip(self._links, lines, strict=True):
            link.place(line.center(), STRING_Z).setRotation(-line.angle())

    def set_highlighted(self, lit: bool) -> None:
        """Show or hide the string's glow, in small patches so that the area inside it is not repainted."""
        if lit and self._still and not self._gleam:
            self._gleam = PixmapItem(self._scene).place(QPointF(), STRING_Z - 1)
            for line in self._centre_lines():
                _StringGlowItem(self._scene, round(line.length()), self._gleam).place(line.center())
            self._still.append(self._gleam)
        if self._gleam:
            self._gleam.setVisible(lit)

    def _reset_outline(self, outline: Outline) -> None:
        """Set the outline, and discard the still picture and its glow."""
        self.outline, self._gleam = outline, None
        discard_items(self._still)

    def _centre_lines(self) -> list[QLineF]:
        """Return the line segments along the middle of the string, whose inner edge is the outline."""
        outward = math.copysign(_WIDTH / 2, self.outline.signed_area)
        knots, middles = [self._layout.mm_to_scene(*point) for point in self.outline.points], []
        for number, knot in enumerate(knots):
            way = knots[(number + 1) % len(knots)] - knots[number - 1]
            angle = math.atan2(way.y(), way.x())
            middles.append(knot + QPointF(math.sin(angle), -math.cos(angle)) * outward)
        return list(map(QLineF, middles, middles[1:] + middles[:1]))


class _StringLoopItem(PixelAlignedItem):
    def __init__(self, scene: Scene, lines: Sequence[QLineF]) -> None:
        super().__init__(scene)
        self._lines, middle = lines, QPainterPath()
        middle.addPolygon(_polygon(lines))
        middle.closeSubpath()
        self._band = QPainterPathStroker(QPen(Qt.GlobalColor.black, 28)).createStroke(middle).simplified()
        self.setFlag(self.GraphicsItemFlag.ItemClipsToShape)  # so that its empty middle is not blended
        self.redraw()

    def shape(self) -> QPainterPath:
        return self._band

    def bounds(self) -> QRectF:
        return _polygon(self._lines).boundingRect().adjusted(-14, -14, 14, 14)

    def draw(self, painter: QPainter) -> None:
        paint_string(painter, self._lines)


class _StringGlowItem(PixelAlignedItem):
    """A patch of light on one link of the string, which blends into its neighbours."""

    def __init__(self, scene: Scene, length: int, parent: PixmapItem) -> None:
        super().__init__(scene, parent)
        self._reach = 1.25 * length
        self.redraw()

    def bounds(self) -> QRectF:
        return square(QPointF(), self._reach)

    def draw(self, painter: QPainter) -> None:
        light = QRadialGradient(QPointF(), self._reach)
        light.setStops([(way / 4, QColor(255, 200, 100, alpha)) for way, alpha in enumerate(_GLEAM)])
        painter.fillRect(self.bounds(), light)

    def cache_key(self) -> str:
        return f"magnets/gleam/{self._reach}"


class _StringLinkItem(PixmapItem):
    def __init__(self, scene: Scene, length: int) -> None:
        super().__init__(scene)
        self._length = length
        self.redraw()

    def bounds(self) -> QRectF:
        return QRectF(-0.75 * self._length, -8, 1.5 * self._length, 16)

    def draw(self, painter: QPainter) -> None:
        _paint_link(painter, self._length)

    def cache_key(self) -> str:
        return f"magnets/link/{self._length}"


def paint_string(painter: QPainter, lines: Sequence[QLineF]) -> None:
    shadow = _polygon(lines).translated(2, 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width in (16, 10):
        painter.setPen(QPen(QColor(36, 16, 8, 48), width))
        painter.drawPolygon(shadow)
    # One link is drawn and then copied, as the links are about as long as each other.
    length = lines[0].length()
    link = QRectF(-0.75 * length, -8, 1.5 * length, 16)
    picture = art.rasterise(link, 2 * painter.combinedTransform().m11(), partial(_paint_link, length=length))
    for line in lines:
        painter.save()
        painter.translate(line.center())
        painter.rotate(-line.angle())
        painter.scale(line.length() / length, 1)
        painter.drawPixmap(link.topLeft(), picture)
        painter.restore()


def _paint_link(painter: QPainter, length: float) -> None:
    """Paint one link of the string as four strands along x."""
    painter.scale(length / (4 * _STRAND), 1)
    for strand, name in enumerate(("pale", "red") * 2):
        art.paint(painter, f"magnets/strand-{name}", QPointF((strand - 1.5) * _STRAND, 0))


def _polygon(lines: Sequence[QLineF]) -> QPolygonF:
    return QPolygonF([line.p1() for line in lines])
