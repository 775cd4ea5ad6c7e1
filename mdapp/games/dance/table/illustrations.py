"""The pictures that explain the rules of Magic Dance."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mdapp.core.seats import Colour
from mdapp.games.dance.table.board import paint_arrow
from mdapp.ui.style import art, theme

GROUND_Y = 136
CLIFF, DUSK = "scenery/cliff", "scenery/dusk"


def _paint_piece(
    painter: QPainter, name: str, at: QPointF, scale: float = 1, tint: art.Tint = None, lean: float = 0
) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(lean)
    art.paint(painter, name, scale=scale, tint=tint)
    painter.restore()


def _paint_path(painter: QPainter, count: int, left: float, step: float, scale: float) -> list[QPointF]:
    """Paint a curve of stones, and return where each lies."""
    middle = (count - 1) / 2
    places = [QPointF(left + step * at, GROUND_Y + 6 - 14 * (at / middle - 1) ** 2) for at in range(count)]
    for index, place in enumerate(places):
        art.paint(painter, f"dance/stone_{index % 4}", place, scale)
    return places


def _paint_leap(painter: QPainter, start: QPointF, end: QPointF, height: float) -> None:
    """Paint the dotted trail of a hop or a flight."""
    trail = QPainterPath(start)
    trail.quadTo((start + end) / 2 - QPointF(0, 2 * height), end)
    pen = QPen(QColor(theme.TEXT), 2.2, c=Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.01, 2.2])
    painter.strokePath(trail, pen)


def _paint_bonfire(painter: QPainter, at: QPointF, scale: float) -> None:
    art.paint(painter, "workshop/glow", at - QPointF(0, 30 * scale), 2.6 * scale)
    art.paint(painter, "dance/logs", at, scale)
    art.paint(painter, "dance/fire_0", at, scale)


def _paint_throw(painter: QPainter, number: int, at: QPointF) -> None:
    art.paint(painter, "book/swoosh", at)
    _paint_piece(painter, f"dance/die_{number}", at, 0.52, lean=16)


def _paint_flight(painter: QPainter, start: QPointF, at: QPointF) -> None:
    """Paint a red witch on her way from `start` to the cliff."""
    _paint_leap(painter, start, at + QPointF(-38, 22), 6)
    for x, y, size in ((-52, 2, 0.4), (-62, 34, 0.3), (-30, 32, 0.45)):
        art.paint(painter, "common/spark", at + QPointF(x, y), size, theme.FLAME)
    _paint_piece(painter, "dance/witch_flying_revealed", at, 1.1, Colour.RED, -14)
    art.paint(painter, art.symbol_for(Colour.RED), QPointF(252, 22), 0.2)


def goal(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(124, 114), 0.32)
    places = _paint_path(painter, 4, 34, 43, 0.72)
    _paint_piece(painter, "dance/witch", places[0], 0.8, lean=-7)
    _paint_piece(painter, "dance/witch", places[3], 0.86, lean=6)
    art.paint(painter, "dance/stone_tinted", QPointF(200, 70), 0.45, Colour.RED)
    art.paint(painter, "dance/stone_tinted", QPointF(228, 70), 0.45, Colour.RED)
    art.paint(painter, "dance/witch_revealed", QPointF(228, 68), 0.72, Colour.RED)
    _paint_flight(painter, places[1], QPointF(146, 54))


def entering(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(250, 106), 0.3)
    art.paint(painter, "dance/start", QPointF(66, 130), 0.8, Colour.BLUE)
    art.paint(painter, "dance/witch", QPointF(46, 126), 0.85)
    first, second = QPointF(176, 140), QPointF(230, 142)
    for index, at in enumerate((first, second)):
        art.paint(painter, f"dance/stone_{index}", at, 0.9)
    paint_arrow(painter, QLineF(QPointF(136, 138), first), Colour.BLUE)
    _paint_leap(painter, QPointF(84, 126), first - QPointF(0, 16), 40)
    _paint_leap(painter, first - QPointF(0, 16), second - QPointF(0, 16), 18)
    _paint_piece(painter, "dance/witch", QPointF(140, 84), 1.2, lean=14)
    _paint_throw(painter, 2, QPointF(222, 42))


def moving(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(140, 108), 0.42)
    places = _paint_path(painter, 5, 36, 52, 0.85)
    for start, end in pairwise(places):
        _paint_leap(painter, start, end, 24)
    _paint_piece(painter, "dance/witch", places[0], 1.15, lean=8)
    _paint_throw(painter, 4, QPointF(104, 36))
    painter.setOpacity(0.55)
    art.paint(painter, "dance/witch", places[4], 1.15)


def shove(painter: QPainter) -> None:
    places = _paint_path(painter, 8, 28, 31, 0.54)
    art.paint(painter, "dance/stone_tinted", places[0], 0.6, Colour.GREEN)
    _paint_leap(painter, places[7], places[0], 76)
    art.paint(painter, "common/smoke", places[7] - QPointF(22, 26), 0.65)
    _paint_piece(painter, "dance/witch", places[7], 1.05, lean=-10)
    _paint_piece(painter, "dance/witch_dizzy", QPointF(156, 78), 1.25, Colour.GREEN, -40)


def takeoff(painter: QPainter) -> None:
    places = _paint_path(painter, 3, 36, 52, 0.85)
    paint_arrow(painter, QLineF(places[1] + QPointF(14, -28), QPointF(200, 60)), None)
    for x in (200, 228):
        art.paint(painter, "dance/stone_tinted", QPointF(x, 70), 0.45, Colour.RED)
    _paint_throw(painter, 3, QPointF(56, 40))
    _paint_flight(painter, places[0], QPointF(160, 54))


def peek(painter: QPainter) -> None:
    places = _paint_path(painter, 3, 96, 70, 1.05)
    _paint_piece(painter, "dance/die_6", QPointF(40, 132), 0.58, lean=-10)
    for at in places[::2]:
        art.paint(painter, "dance/witch", at)
    art.paint(painter, "workshop/glow", places[1] - QPointF(0, 30), 1.4)
    art.paint(painter, "dance/witch_revealed", places[1], 1.35, Colour.BLUE)
    art.paint(painter, "dance/eye", QPointF(166, 44), 1.1)


def neutral_witches(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(140, 108), 0.42)
    for x, colour in ((70, Colour.YELLOW), (210, Colour.LIGHT_BLUE)):
        art.paint(painter, "dance/start", QPointF(x, 130), 0.82, colour)
        for side in (-1, 1):
            _paint_piece(painter, "dance/witch", QPointF(x + 22 * side, 128), lean=6 * side)
        art.paint(painter, art.symbol_for(colour), QPointF(x, 150), 0.36)


def dawn(painter: QPainter) -> None:
    art.paint(painter, "dance/sun_glow", QPointF(236, 52), 0.3)
    art.paint(painter, "dance/sun", QPointF(236, 52), 0.36)
    _paint_leap(painter, QPointF(30, 140), QPointF(170, 48), 24)
    for at, colour in (
        (QPointF(176, 52), Colour.GREEN),
        (QPointF(116, 84), Colour.BLUE),
        (QPointF(62, 132), Colour.RED),
    ):
        _paint_piece(painter, "dance/witch_flying_revealed", at, 0.9, colour, -10)


def shields(painter: QPainter) -> None:
    places = _paint_path(painter, 5, 36, 52, 0.85)
    art.paint(painter, "dance/witch", places[0], 1.1)
    art.paint(painter, "workshop/glow", places[3] - QPointF(0, 30), 1.4)
    art.paint(painter, "dance/witch_revealed", places[3], 1.3, Colour.PINK)
    for at in places[2:]:
        art.paint(painter, "dance/shield", at + QPointF(16, 8), 0.8, Colour.PINK)


def masks(painter: QPainter) -> None:
    places = _paint_path(painter, 5, 36, 52, 0.85)
    art.paint(painter, "dance/witch_revealed", places[0], 1.2, Colour.RED)
    _paint_leap(painter, places[0], places[3], 50)
    for at in places[2:]:
        art.paint(painter, "dance/witch", at, 1.2)
    art.paint(painter, "dance/eye", places[3] - QPointF(0, 92), 0.9)


def fog(painter: QPainter) -> None:
    places = _paint_path(painter, 5, 36, 52, 0.85)
    _paint_piece(painter, "dance/witch", places[0], 1.15, lean=8)
    for at in places[2:]:
        art.paint(painter, "dance/fog", at - QPointF(0, 6), 0.75)
    _paint_leap(painter, places[0], places[3] - QPointF(0, 30), 36)
    _paint_throw(painter, 3, QPointF(104, 36))


def stopping(painter: QPainter) -> None:
    places = _paint_path(painter, 5, 36, 52, 0.85)
    paint_arrow(painter, QLineF(places[2] + QPointF(8, -28), QPointF(200, 60)), None)
    art.paint(painter, "dance/stone_tinted", QPointF(214, 70), 0.45, Colour.RED)
    _paint_leap(painter, places[0], places[4], 30)
    _paint_piece(painter, "dance/witch_dizzy", places[4], 1.15, Colour.RED, 10)
    _paint_throw(painter, 4, QPointF(56, 40))
