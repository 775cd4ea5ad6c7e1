"""The pens and markers that the timeline and the side panel share, so that one is the key to the other."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mdapp.core.seats import Colour
from mdapp.ui.style import art, theme

# By seat, in pen widths.
_DASHES = ((), (4, 2.2), (0.1, 2), (5, 2, 0.1, 2), (1.6, 2.2), (5, 2, 0.1, 2, 0.1, 2))


def graph_line_pen(seat: int, colour: Colour, width: float) -> QPen:
    tint = QColor(theme.PLAYER_COLOURS[colour])
    pen = QPen(tint, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if _DASHES[seat]:
        pen.setDashPattern(_DASHES[seat])
    return pen


def square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def paint_turning_point_marker(painter: QPainter, area: QRectF, number: int) -> None:
    art.paint_fitted(painter, "replay/seal", area)
    painter.setFont(theme.font(0.6 * area.height()))
    painter.setPen(QColor(theme.NIGHT))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(number))


def paint_moment_marker(painter: QPainter, area: QRectF) -> None:
    art.paint_fitted(painter, "replay/gem", area)
