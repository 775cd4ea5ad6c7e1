"""The graph of each player's chance of winning, which opens above the timeline."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.ui.style import art, theme

GRAPH_POINTS = 300  # at most, besides the marks: the graph is drawn anew as each batch of it arrives
SYMBOL_SIZE = 22  # units
# By seat, in pen widths.
_DASHES = ((), (4, 2.2), (0.1, 2), (5, 2, 0.1, 2), (1.6, 2.2), (5, 2, 0.1, 2, 0.1, 2))


class ChancesGraph:
    """Paints the chances into an area, with the start of the game at its left and the end at its right."""

    def __init__(self, analysis: ReplayAnalysis, area: QRectF) -> None:
        self._analysis, self._area = analysis, area
        self._seats = analysis.team[:1] or range(len(analysis.seats))  # a team has one line

    def paint_lines(self, painter: QPainter) -> None:
        analysis, area = self._analysis, self._area
        painter.setPen(QPen(QColor(theme.LINE), theme.scale()))
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()))
        stops = analysis.turn_boundaries[:: 1 + len(analysis.turn_boundaries) // GRAPH_POINTS]
        around_chapters = (count + step for count in analysis.highlight_positions for step in (0, 1))
        positions = sorted({*stops, analysis.move_count, *around_chapters})
        known = [(count, chances) for count in positions if (chances := analysis.win_chances_at(count))]
        for line, seat in enumerate(self._seats):
            colour = theme.FLAME if analysis.team else theme.PLAYER_COLOURS[analysis.seats[seat].colour]
            pen = QPen(QColor(colour), 3 * theme.scale())
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setDashPattern(_DASHES[line])
            painter.setPen(pen)
            painter.drawPolyline([self._point(count, chances[seat]) for count, chances in known])

    def paint_position(self, painter: QPainter, count: int) -> None:
        """Paint each player's symbol on their line, with the favourite's on top."""
        chances = self._analysis.win_chances_at(count) or ()
        painter.setPen(QPen(QColor(theme.TEXT), 1.5 * theme.scale()))
        painter.drawLine(self._point(count, 0), self._point(count, 1))
        for seat in sorted(self._seats if chances else (), key=chances.__getitem__):
            colour = self._analysis.seats[seat].colour
            symbol = "journey/star" if self._analysis.team else art.symbol_for(colour)
            art.paint_cached(painter, symbol, square(self._point(count, chances[seat]), SYMBOL_SIZE))

    def _point(self, count: int, chance: float) -> QPointF:
        """Map a chance to the graph. An even one is halfway up, so six lines have as much room as two."""
        area, across = self._area, count / self._analysis.move_count
        height = chance ** (1 / math.log2(max(2, len(self._seats))))
        return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * height)


def square(centre: QPointF, units: int) -> QRectF:
    """Return a square of whole pixels, so that cached art stays sharp in it."""
    side = theme.px(units)
    return QRectF(round(centre.x() - side / 2), round(centre.y() - side / 2), side, side)
