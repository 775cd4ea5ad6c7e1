"""Paints the cards and the cones, for both the board and the rules pages."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mdapp.core.seats import Colour
from mdapp.games.waz.table import words
from mdapp.ui.style import art, theme

INK = "#24162E"
DARK_RED = "#9A1230"
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_MIN_FONT_PIXELS = 8
_TEAM_BANDS = QRectF(-24, -20, 48, 33)  # the part of the team's cone that its colours share


def draw_fitted_text(painter: QPainter, text: str, area: QRectF, size: int, colour: str = INK) -> None:
    """Draw centred text, shrinking the font below `size` as far as a long translation needs."""
    for pixels in range(size, _MIN_FONT_PIXELS - 1, -1):
        painter.setFont(theme.font(pixels))
        needed = QFontMetricsF(painter.font()).boundingRect(area, _CENTRED, text)
        if needed.width() <= area.width() and needed.height() <= area.height():
            break
    painter.setPen(QColor(colour))
    painter.drawText(area, _CENTRED, text)


def paint_witch_or_start_card(painter: QPainter, space: int) -> None:
    art.paint(painter, f"waz/witch_{space:02}" if space else "waz/start")
    if space:
        draw_fitted_text(painter, str(space), QRectF(-46, -58, 34, 32), 25)
    name = words.WITCH_NAMES[space - 1] if space else words.space_name(0)
    draw_fitted_text(painter, name, QRectF(-44, 31, 88, 25), 19)


def paint_movement_card(painter: QPainter, number: int) -> None:
    art.paint(painter, "waz/movement")
    draw_fitted_text(painter, str(number), QRectF(-26, -32, 52, 48), 36)


def paint_score_cone(painter: QPainter, colour: Colour) -> None:
    art.paint(painter, "waz/cone", tint=colour)
    art.paint_fitted(painter, art.symbol_for(colour), QRectF(-9, -16, 18, 18))


def paint_team_cone(painter: QPainter, colours: Sequence[Colour]) -> None:
    """Paint the cone that a team shares, with a band in each player's colour."""
    area, height = art.view_box("waz/cone_team"), _TEAM_BANDS.height() / len(colours)
    for index, colour in enumerate(colours):
        band = QRectF(area)
        if index:
            band.setTop(_TEAM_BANDS.top() + index * height)
        painter.save()
        painter.setClipRect(band, Qt.ClipOperation.IntersectClip)
        art.paint(painter, "waz/cone_team", tint=colour)
        painter.restore()
