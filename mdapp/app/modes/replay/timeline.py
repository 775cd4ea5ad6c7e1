"""A replay's slider, which expands into a graph of each player's chance of winning."""

import math

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from mdapp.app.modes.replay import markers
from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.ui.contract.replay import KeyMoment
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.label import escape_tooltip

EXPANDED_HEIGHT, COLLAPSED_HEIGHT = 88, 52
GROOVE_OFFSET = 11  # from the bottom to the middle of the groove
GRAPH_POINTS = 300  # at most, besides the marks: the graph is drawn anew as each batch of it arrives
SNAP_DISTANCE = 7  # how near the pointer must be for a mark to catch it


class ReplayTimeline(QSlider):
    """A replay's slider, whose value is the number of moves made. The playback bar owns the step keys."""

    confirm_key_pressed = Signal()

    def __init__(self, analysis: ReplayAnalysis) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._analysis = analysis
        self._graph: QPixmap | None = None
        self._is_expanded = False
        self.setRange(0, analysis.move_count)
        self.setAccessibleName(translate("Replay", "Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        analysis.progressed.connect(self._invalidate_graph)

    def set_expanded(self, is_expanded: bool) -> None:
        self._is_expanded = is_expanded
        self.updateGeometry()
        self._invalidate_graph()

    def sizeHint(self) -> QSize:
        height = EXPANDED_HEIGHT if self._is_expanded else COLLAPSED_HEIGHT
        return QSize(0, round(height * theme.scale()))

    def x_of_position(self, count: int) -> float:
        plot = self._plot_rect()
        return plot.left() + plot.width() * count / self._analysis.move_count

    def position_at_x(self, x: float) -> int:
        """Return the position of the marker under the pointer, or else of the nearest end of a turn."""

        def remoteness(count: int) -> float:
            return abs(self.x_of_position(count) - x)

        marked = min([0, *self._analysis.highlight_positions, self._analysis.move_count], key=remoteness)
        if remoteness(marked) <= SNAP_DISTANCE * theme.scale():
            return marked
        return min(self._analysis.turn_boundaries, key=remoteness)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self.position_at_x(event.position().x()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.confirm_key_pressed.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            count = self.position_at_x(event.pos().x())
            tip = f"{self._analysis.turn_label_at(count)}: {self._analysis.commentary_at(count)}"
            QToolTip.showText(event.globalPos(), escape_tooltip(tip), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._invalidate_graph()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._graph is None or self._graph.devicePixelRatio() != self.devicePixelRatioF():
            self._graph = art.rasterise(QRectF(self.rect()), self.devicePixelRatioF(), self._paint_graph)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.drawPixmap(0, 0, self._graph)
            self._paint_groove_and_handle(painter)
            if self._is_expanded:
                self._paint_highlight_markers(painter)
                self._paint_player_symbols(painter)
            else:
                self._paint_chapter_avatars(painter)

    def _invalidate_graph(self) -> None:
        self._graph = None
        self.update()

    def _plot_rect(self) -> QRectF:
        scale = theme.scale()
        return QRectF(self.rect()).adjusted(14 * scale, 9 * scale, -14 * scale, -(GROOVE_OFFSET + 13) * scale)

    def _graph_point(self, count: int, chance: float) -> QPointF:
        """Map a chance to the graph. An even one is halfway up, so six lines have as much room as two."""
        plot = self._plot_rect()
        height = chance ** (1 / math.log2(max(2, len(self._analysis.seats))))
        return QPointF(self.x_of_position(count), plot.bottom() - plot.height() * height)

    def _paint_graph(self, painter: QPainter) -> None:
        analysis, plot, scale = self._analysis, self._plot_rect(), theme.scale()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.palette().base())
        painter.drawRoundedRect(QRectF(self.rect()), 11 * scale, 11 * scale)
        if not self._is_expanded:
            return
        painter.setPen(QPen(QColor(theme.RAISED), 1))
        painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()))
        glow = QColor(theme.ACCENT)
        glow.setAlpha(46)
        painter.setPen(QPen(glow, 9 * scale, c=Qt.PenCapStyle.RoundCap))
        for point in analysis.turning_points:
            x = self.x_of_position(point.index + 1)
            painter.drawLine(QLineF(x, plot.top(), x, self.height() - GROOVE_OFFSET * scale))
        stops = analysis.turn_boundaries[:: 1 + len(analysis.turn_boundaries) // GRAPH_POINTS]
        befores = (point.index for point in analysis.turning_points)
        positions = sorted({*stops, analysis.move_count, *analysis.highlight_positions, *befores})
        known = [(count, chances) for count in positions if (chances := analysis.win_chances_at(count))]
        for seat, player in enumerate(analysis.seats):
            painter.setPen(markers.graph_line_pen(seat, player.colour, 2 * scale))
            painter.drawPolyline([self._graph_point(count, chances[seat]) for count, chances in known])

    def _paint_groove_and_handle(self, painter: QPainter) -> None:
        plot, scale = self._plot_rect(), theme.scale()
        y, now = self.height() - GROOVE_OFFSET * scale, self.x_of_position(self.value())
        for colour, end in ((theme.LINE, plot.right()), (theme.ACCENT, now)):
            painter.setPen(QPen(QColor(colour), 4 * scale, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QLineF(plot.left(), y, end, y))
        painter.setPen(QPen(QColor(theme.TEXT), 1.5 * scale))
        painter.setBrush(QColor(theme.TEXT))
        painter.drawLine(QLineF(now, 3 * scale, now, y))
        painter.drawEllipse(QPointF(now, y), 7.5 * scale, 7.5 * scale)
        if self.hasFocus():
            painter.setPen(QPen(QColor(theme.MUTED), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11 * scale, 11 * scale)

    def _marker_rect(self, moment: KeyMoment, radius: float, lift: int = 0) -> QRectF:
        """Return the square for a moment's marker, on the groove or `lift` above it."""
        scale = theme.scale()
        y = self.height() - (GROOVE_OFFSET + lift) * scale
        return markers.square(QPointF(self.x_of_position(moment.index + 1), y), radius * scale)

    def _paint_chapter_avatars(self, painter: QPainter) -> None:
        for chapter in self._analysis.chapters:
            area = self._marker_rect(chapter.moment, 14, lift=22)
            paint_avatar(painter, self._analysis.holder_at(chapter.seat, chapter.moment.index), area)

    def _paint_highlight_markers(self, painter: QPainter) -> None:
        for moment in self._analysis.moments:
            markers.paint_moment_marker(painter, self._marker_rect(moment, 7))
        for number, point in enumerate(self._analysis.turning_points, 1):
            markers.paint_turning_point_marker(painter, self._marker_rect(point, 10.5), number)

    def _paint_player_symbols(self, painter: QPainter) -> None:
        """Paint each player's symbol on their line in the graph, with the favourite's on top."""
        chances, radius = self._analysis.win_chances_at(self.value()) or (), 8 * theme.scale()
        size = QSizeF(radius, radius) * 2
        for seat in sorted(range(len(chances)), key=chances.__getitem__):
            symbol = art.symbol_for(self._analysis.seats[seat].colour)
            corner = self._graph_point(self.value(), chances[seat]) - QPointF(radius, radius)
            painter.drawPixmap(corner, art.pixmap(symbol, size, self.devicePixelRatioF()))
