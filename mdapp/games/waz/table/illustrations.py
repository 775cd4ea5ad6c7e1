"""The pictures that explain the rules of Waz Baraz."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from mdapp.core.seats import Avatar, Colour, Seat
from mdapp.games.waz.table import layout, painting, poses, puppet
from mdapp.games.waz.table.items import BREW_GREEN
from mdapp.games.waz.table.notebook import paint_beads, paint_count, paint_cross
from mdapp.ui.cast.rig import paint_still
from mdapp.ui.style import art, theme

SCENERY = "scenery/parlour"


def _paint_at(
    painter: QPainter, x: float, y: float, scale: float, draw: Callable[[QPainter], None], lean: float = 0
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(lean)
    painter.scale(scale, scale)
    draw(painter)
    painter.restore()


def _stand_card(painter: QPainter, space: int, x: float, y: float, scale: float) -> None:
    """Paint a card of the circle with its shadow, leaning away from the middle."""
    shadow = QRectF(x - 75 * scale, y + 45 * scale, 150 * scale, 36 * scale)
    painter.drawPixmap(shadow.toRect(), art.pixmap("magnets/shadow", QSizeF(64, 64), 1))
    _paint_at(painter, x, y, scale, partial(painting.paint_witch_or_start_card, space=space), (x - 140) / 20)


def _paint_master(painter: QPainter, pose: poses.Pose, cauldron: str, x: float, scale: float) -> None:
    master = Seat(name="", colour=Colour.BLUE, face=Avatar.GRANNY)
    paint = partial(puppet.paint_master, seat=master, pose=pose, cauldron=cauldron)
    _paint_at(painter, x, 126 - layout.CAULDRON.y() * scale, scale, paint)


def secret_witches(painter: QPainter) -> None:
    for space, x, y in ((3, 76, 112), (14, 204, 112), (9, 36, 128), (18, 244, 128)):
        _stand_card(painter, space, x, y, 0.42)
    _paint_master(painter, poses.HUSHING, "waz/cauldron", 140, 0.52)
    for side in (-1, 1):
        art.paint(painter, "workshop/glow", QPointF(140 + 74 * side, 46), 0.9)
        _paint_at(painter, 140 + 74 * side, 46, 0.46, partial(art.paint, name="waz/card_back"), 14 * side)


def playing_card(painter: QPainter) -> None:
    places = {space: 34 + 53 * (space - 4) for space in range(4, 9)}
    for space in (5, 6, 7):
        art.paint(painter, "workshop/glow", QPointF(places[space], 90), 1.1)
        painting.draw_fitted_text(painter, "?", QRectF(places[space] - 20, 122, 40, 40), 30, theme.ACCENT)
    _paint_at(painter, places[4], 88, 0.42, _paint_green_frame, (places[4] - 140) / 20)
    for space, x in places.items():
        _stand_card(painter, space, x, 88, 0.42 if space in (4, 8) else 0.52)
    _paint_at(painter, places[4], 138, 0.5, partial(painting.paint_movement_card, number=7), -8)
    _paint_at(painter, places[8], 138, 0.5, partial(painting.paint_movement_card, number=4), 8)
    _paint_jump(painter, QPointF(places[4], 56), QPointF(places[8], 58))


def _paint_green_frame(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(painting.INK), 2))
    painter.setBrush(QColor(BREW_GREEN))
    painter.drawRoundedRect(layout.CARD.adjusted(-11, -11, 11, 11), 14, 14)


def _paint_jump(painter: QPainter, start: QPointF, end: QPointF) -> None:
    """Paint an arrow that arches over the cards, from left to right."""
    arrow = QPainterPath(start)
    arrow.cubicTo(start + QPointF(40, -44), end - QPointF(40, 44), end)
    arrow.addPolygon(QPolygonF([end - QPointF(11, 2), end, end - QPointF(1, 11)]))
    for colour, width in ((painting.INK, 6), (theme.ACCENT, 3)):
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(arrow, pen)


def waz_clue(painter: QPainter) -> None:
    _paint_master(painter, poses.ROARING, "waz/cauldron_roaring", 76, 0.54)
    for space, x in ((5, 164), (6, 204), (7, 244)):
        _stand_card(painter, space, x, 130, 0.42)
    art.paint(painter, "waz/burst", QPointF(200, 52), 0.35)


def private_question(painter: QPainter) -> None:
    _stand_card(painter, 0, 54, 108, 0.7)
    _paint_at(painter, 84, 132, 0.5, partial(painting.paint_movement_card, number=6), 14)
    _paint_master(painter, poses.HUSHING, "waz/cauldron", 152, 0.42)
    _stand_card(painter, 12, 232, 112, 0.7)
    painting.draw_fitted_text(painter, "?", QRectF(216, 14, 40, 56), 44, theme.ACCENT)


def guess(painter: QPainter) -> None:
    for space, x in ((2, 92), (15, 188)):
        art.paint(painter, "workshop/glow", QPointF(x, 100), 1.6)
        _stand_card(painter, space, x, 104, 0.85)
        art.paint(painter, "waz/picked", QPointF(x + 36, 58), 0.55)
    painting.draw_fitted_text(painter, "+5", QRectF(105, 0, 70, 52), 40, theme.ACCENT)


def score_track(painter: QPainter) -> None:
    for space, x, colour in ((19, 60, Colour.RED), (20, 140, Colour.GREEN), (0, 220, Colour.YELLOW)):
        _stand_card(painter, space, x, 96, 0.72)
        _paint_at(painter, x + 30, 152, 1.1, partial(painting.paint_score_cone, colour=colour))


def race(painter: QPainter) -> None:
    for index in range(6):
        art.paint(
            painter, "waz/stone", QPointF(30 + 44 * index, 142), 1.2, BREW_GREEN if index < 2 else theme.TEXT
        )
    art.paint(painter, "waz/flag_race", QPointF(252, 132), 1.3)
    art.paint(painter, "waz/cone_baraz", QPointF(74, 122), 1.9, Colour.BLUE)
    team = (Colour.YELLOW, Colour.RED, Colour.GREEN)
    _paint_at(painter, 172, 122, 1.9, partial(painting.paint_team_cone, colours=team))


def _paint_row_of_beads(painter: QPainter) -> None:
    places = {space: 34 + 53 * (space - 4) for space in range(4, 9)}
    for space, x in places.items():
        _stand_card(painter, space, x, 62, 0.5)
    beads = [QPointF(places[space], 128) for space in (5, 6, 7)]
    paint_beads(
        painter, QPolygonF(beads), beads, [QLineF(at, at - QPointF(0, 34)) for at in beads], theme.FLAME
    )


def beads(painter: QPainter) -> None:
    _paint_row_of_beads(painter)
    _paint_at(painter, 246, 64, 0.6, paint_cross)


def counted_beads(painter: QPainter) -> None:
    _paint_row_of_beads(painter)
    paint_count(painter, QPointF(166, 128), 2, theme.FLAME)


def whisper(painter: QPainter) -> None:
    _paint_master(painter, poses.HUSHING, "waz/cauldron", 64, 0.46)
    _stand_card(painter, 12, 148, 112, 0.66)
    painting.draw_fitted_text(painter, "?", QRectF(128, 14, 40, 56), 44, theme.ACCENT)
    paint_still(painter, "journey/face_goat", QRectF(186, 56, 88, 88), Colour.LIGHT_BLUE)
