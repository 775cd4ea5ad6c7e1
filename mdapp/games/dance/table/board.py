"""Paints the board: its spaces, start areas, arrows and cliffs."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import ENTRANCE, SPACES, TAKEOFF_SPACE, safe_spaces
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table.layout import CENTRES, CLIFFS, FIRE, STARTS
from mdapp.ui.style import art, theme

_ARROW = ((-11, -4), (0, -4), (0, -10), (12, 0), (0, 10), (0, 4), (-11, 4))
_WOOD_COLOUR = "#B98A56"
_SHIELD_OFFSET = QPointF(21, 14)  # at a space's rim, where no witch hides it
_CHEVRON = ((-3, -6), (4, 0), (-3, 6))


def paint_board(painter: QPainter, view: View) -> None:
    for colour in view.waiting:
        _paint_bridge(painter, QLineF(CENTRES[TAKEOFF_SPACE[colour]], CLIFFS[colour][0]))
    for space in sorted(range(SPACES), key=lambda space: CENTRES[space].y()):
        art.paint_cached_at(painter, f"dance/stone_{space * 7 % 4}", CENTRES[space])
        _paint_direction_chevron(painter, QLineF(CENTRES[space], CENTRES[(space + 1) % SPACES]))
    for colour in view.waiting:
        _paint_start_area(painter, colour)
        _paint_cliff(painter, colour, 1 if colour in view.options.neutrals else view.goal)
    for colour in view.options.little_ones:
        for space in safe_spaces(colour, len(view.colours)):
            art.paint_cached_at(painter, "dance/shield", CENTRES[space] + _SHIELD_OFFSET, 0.85, colour)
    art.paint_cached_at(painter, "dance/logs", FIRE)


def paint_arrow(painter: QPainter, way: QLineF, colour: Colour | None, scale: float = 1) -> None:
    """Paint an arrow at the start of a line, pointing along it."""
    painter.save()
    _align_painter_to_line(painter, way)
    painter.scale(scale, scale)
    painter.setPen(QPen(QColor(theme.NIGHT), 2, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(theme.PLAYER_COLOURS[colour] if colour else _WOOD_COLOUR))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _ARROW]))
    painter.restore()


def _paint_start_area(painter: QPainter, colour: Colour) -> None:
    start, entrance = STARTS[colour], CENTRES[ENTRANCE[colour]]
    art.paint_cached_at(painter, "dance/start", start, tint=colour)
    art.paint_cached_at(painter, art.symbol_for(colour), start + QPointF(0, 26), 0.42)
    way = QLineF(entrance, start)
    way.setLength(40)
    paint_arrow(painter, QLineF(way.p2(), entrance), colour, 1.15)


def _paint_cliff(painter: QPainter, colour: Colour, length: int) -> None:
    """Paint a player's cliff, with a coloured space for each witch that must get home.

    The takeoff space is not coloured, or a witch who stood there would seem to be of that colour.
    """
    for at in sorted(CLIFFS[colour][:length], key=QPointF.y):
        art.paint_cached_at(painter, "dance/stone_tinted", at, tint=colour)
        art.paint_cached_at(painter, art.symbol_for(colour), at, 0.44)
    paint_arrow(painter, QLineF(CENTRES[TAKEOFF_SPACE[colour]], CLIFFS[colour][0]), None)


def _paint_bridge(painter: QPainter, way: QLineF) -> None:
    """Paint the planks from a takeoff space to its cliff, wide enough to show on both sides of a witch."""
    painter.save()
    _align_painter_to_line(painter, way)
    painter.setPen(QPen(QColor(_WOOD_COLOUR).darker(260), 1.6))
    painter.setBrush(QColor(_WOOD_COLOUR))
    for along in range(8, round(way.length()) - 8, 9):
        painter.drawRoundedRect(QRectF(along, -19, 9, 38), 2, 2)
    painter.restore()


def _paint_direction_chevron(painter: QPainter, way: QLineF) -> None:
    painter.save()
    _align_painter_to_line(painter, way)
    painter.setPen(QPen(QColor(90, 70, 50, 95), 2.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([QPointF(*corner) for corner in _CHEVRON])
    painter.restore()


def _align_painter_to_line(painter: QPainter, way: QLineF) -> None:
    painter.translate(way.p1())
    painter.rotate(-way.angle())
