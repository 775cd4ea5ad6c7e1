"""A photo for an album: a game's players, standing in one of its scenes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mdapp.app.widgets.figure import FEET, METALS, WINNER, standee_layers
from mdapp.core.seats import Seat
from mdapp.ui.style import art, skin, theme

FRAME = skin.Skin("plate", 20, 10, theme.LIGHT_INK)
CORNER_SIZE = 44  # units
SCENE = QSizeF(640, 260)
CROWD_WIDTH, CROWD_OFFSET = 350, 112  # in the scene, beside the game's own piece
FIGURE_STEP, LEAD_ROOM = 76, 2.1  # a player in front takes so many steps


def paint_group(
    painter: QPainter,
    area: QRectF,
    side: int,
    seats: Sequence[Seat],
    leads: Sequence[int],
    *,
    is_crowned: bool,
) -> None:
    """Paint the players side by side on the left (0) or the right (1) of a scene, the `leads` in front."""
    scale = min(area.width() / SCENE.width(), 1.15 * area.height() / SCENE.height())
    ground = QPointF(
        area.center().x() + (CROWD_OFFSET if side else -CROWD_OFFSET) * scale, 0.95 * area.height()
    )
    others = [seat for seat in range(len(seats)) if seat not in leads]
    line = [*others[: len(others) // 2], *leads, *others[len(others) // 2 :]]
    widths = [LEAD_ROOM if seat in leads else 1 for seat in line]
    step = min(FIGURE_STEP, CROWD_WIDTH / max(1, sum(widths)))
    for seat in (*others, *leads):
        place, is_lead = line.index(seat), seat in leads
        if is_lead:
            size, back = max(0.8, 1.6 / len(leads) ** 0.3), 0
        else:
            size, back = max(0.7, 1.25 - 0.05 * len(line)), 16 + 12 * (place % 2)
        across = (sum(widths[:place]) + (widths[place] - sum(widths)) / 2) * step
        feet = ground + QPointF(across, -back) * scale
        metal = METALS[0 if is_lead else -1]
        paint_standee(painter, seats[seat], feet, size * scale, metal, is_crowned=is_crowned and is_lead)


def paint_standee(
    painter: QPainter, seat: Seat, feet: QPointF, scale: float, metal: str, *, is_crowned: bool
) -> None:
    """Paint a portrait on its stand from the cache. One that isn't there yet may come with a later frame."""

    def draw(figure: QPainter, area: QRectF) -> None:
        figure.translate(area.topLeft())
        figure.scale(area.width() / WINNER.width(), area.height() / WINNER.height())
        figure.translate(-WINNER.topLeft())
        for paint_layer in standee_layers(seat, metal, is_crowned=is_crowned):
            paint_layer(figure)

    corner = feet + (WINNER.topLeft() - QPointF(0, FEET)) * scale
    area = QRectF(corner.toPoint(), (WINNER.size() * scale).toSize())
    art.paint_cached_drawing(painter, f"album/{art.avatars_key(seat)}/{metal}/{is_crowned}", area, draw)


def paint_corners(painter: QPainter, area: QRectF) -> None:
    """Paint the brass corners at the top of a photo."""
    side = min(CORNER_SIZE * theme.scale(), area.width() // 8)
    corner = art.pixmap("album/corner", QSizeF(side, side), painter.device().devicePixelRatioF())
    for _ in range(2):
        painter.drawPixmap(0, 0, corner)
        painter.translate(area.width(), 0)
        painter.scale(-1, 1)
