"""The graphics items of Magic Dance: the witch, her reveal halo, and the trail of a move."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from mdapp.core.seats import Colour
from mdapp.games.dance.table import layout
from mdapp.ui.scene.effects import squash
from mdapp.ui.scene.items import PixmapItem, PixmapScene, Shadow, Sprite, discard_items, paint_dotted_path
from mdapp.ui.style import art, theme

REVEAL_SCALE, REVEAL_ZOOM = 2.4, 1.35  # of a witch as she is revealed, and of the camera
REVEAL_DETAIL = REVEAL_SCALE * REVEAL_ZOOM
HALO_SCALE = 0.8


class WitchItem(PixmapItem):
    """A witch on the board. She stores no colour that could leak, and is given one only for a reveal."""

    def __init__(self, scene: PixmapScene, at: QPointF, colour: Colour | None = None) -> None:
        super().__init__(scene)
        self._shadow = Shadow(scene, 44, 18, self).place(QPointF(0, 8))
        self.body = Sprite(scene, "dance/witch", parent=self)
        self.set_pose(at)
        if colour:
            self.unmask(colour)

    def set_pose(self, at: QPointF, height: float = 0, flattened: float = 0) -> None:
        """Place the witch over a ground point, with a height and squash. Depth depends on position alone."""
        self.place(at, at.y() + 3 * height)
        self.body.setY(-height)
        squash(self.body, flattened)
        self._shadow.setScale(1 / (1 + height / 70))

    def unmask(self, colour: Colour) -> None:
        self.body.set_art("dance/witch_revealed", colour)
        discard_items(list(self.body.parts))
        symbol = Sprite(self.canvas, art.symbol_for(colour), parent=self.body, detail=layout.SYMBOL_SCALE)
        symbol.place(layout.CHEST_OFFSET, scale=symbol.typical_scale)


class RevealHalo(PixmapItem):
    """A disc of rays in a player's colour, behind a revealed witch."""

    RADIUS = 135
    typical_scale = 0.6  # it fades out, and needs no fine edge

    def __init__(self, scene: PixmapScene, colour: Colour) -> None:
        super().__init__(scene)
        self._colour = colour
        self.redraw()

    def bounds(self) -> QRectF:
        return QRectF(-self.RADIUS, -self.RADIUS, 2 * self.RADIUS, 2 * self.RADIUS)

    def cache_key(self) -> str:
        return f"dance/halo/{self._colour}"

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._fading_gradient(QColor(theme.NIGHT), 0.7))
        painter.drawEllipse(self.bounds())
        painter.setBrush(self._fading_gradient(QColor(theme.PLAYER_COLOURS[self._colour]), 0.5))
        for ray in range(14):
            edges = (math.tau * (ray + side) / 14 for side in (-0.27, 0.27))
            tips = [QPointF(math.cos(edge), math.sin(edge)) * self.RADIUS for edge in edges]
            painter.drawPolygon(QPolygonF([QPointF(), *tips]))
        painter.setBrush(self._fading_gradient(QColor(theme.TEXT), 0.6, 0.62))
        painter.drawEllipse(self.bounds())

    def _fading_gradient(self, colour: QColor, solid: float, reach: float = 1) -> QRadialGradient:
        gradient = QRadialGradient(QPointF(), self.RADIUS * reach)
        gradient.setColorAt(solid, colour)
        gradient.setColorAt(1, QColor(colour.red(), colour.green(), colour.blue(), 0))
        return gradient


class DottedTrail(PixmapItem):
    """A dotted line that bounces from each point to the next, to show a witch's path."""

    def __init__(self, scene: PixmapScene, points: list[QPointF], colour: str, height: float) -> None:
        super().__init__(scene)
        self._colour = colour
        self._path = QPainterPath(points[0])
        for point in points[1:]:
            self._path.quadTo((self._path.currentPosition() + point) / 2 - QPointF(0, 2 * height), point)
        self._points = points[1:]
        self.redraw()

    def bounds(self) -> QRectF:
        return self._path.boundingRect().adjusted(-10, -10, 10, 10)

    def draw(self, painter: QPainter) -> None:
        paint_dotted_path(painter, self._path, self._colour, 4.5, 9)
        painter.setPen(QPen(QColor(theme.NIGHT), 2))
        painter.setBrush(QColor(self._colour))
        for point in self._points:
            painter.drawEllipse(point, 7.5, 6)
