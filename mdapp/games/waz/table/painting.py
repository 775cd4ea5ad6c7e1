"""Cards and cones with their numbers, names and signs, for the table and the rules page alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mdapp.core.seats import Colour
from mdapp.games.waz.table import words
from mdapp.ui.style import art, theme

INK = "#24162E"
WINE = "#9A1230"
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_TYPE = 8


def write(painter: QPainter, text: str, area: QRectF, size: int, colour: str = INK) -> None:
    """Centred, and as much smaller than `size` as a long translation needs."""
    for pixels in range(size, _SMALLEST_TYPE - 1, -1):
        painter.setFont(theme.font(pixels))
        needed = QFontMetricsF(painter.font()).boundingRect(area, _CENTRED, text)
        if needed.width() <= area.width() and needed.height() <= area.height():
            break
    painter.setPen(QColor(colour))
    painter.drawText(area, _CENTRED, text)


def circle_card(painter: QPainter, space: int) -> None:
    art.paint(painter, f"waz/witch_{space:02}" if space else "waz/start")
    if space:
        write(painter, str(space), QRectF(-46, -58, 34, 32), 25)
    write(painter, words.NAMES[space - 1] if space else words.space(0), QRectF(-42, 37, 84, 20), 16)


def movement_card(painter: QPainter, number: int) -> None:
    art.paint(painter, "waz/movement")
    write(painter, str(number), QRectF(-26, -32, 52, 48), 36)


def cone(painter: QPainter, colour: Colour) -> None:
    art.paint(painter, "waz/cone", tint=colour)
    art.fit(painter, art.sign(colour), QRectF(-10, -19, 20, 20))


def master(painter: QPainter, pose: str, colour: Colour) -> None:
    art.paint(painter, pose, tint=colour)
    brooch = QRectF(-13, -13, 26, 26).translated(QPointF(1, -52 if pose == "waz/master_roaring" else -44))
    art.fit(painter, art.sign(colour), brooch)
