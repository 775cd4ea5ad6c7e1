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
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.basic import escape_tooltip, ui_scale_of

EXPANDED_HEIGHT, COLLAPSED_HEIGHT = 88, 52
GROOVE_OFFSET = 11  # from the bottom to the middle of the rail
GRAPH_POINTS = 300  # at most, besides the marks: the graph is drawn anew as each portion of it arrives
SNAP_DISTANCE = 7  # how near the pointer must be for a mark to catch it


class ReplayTimeline(QSlider):
    """A replay's slider, whose value is the number of moves made. The playback bar owns the step keys."""

    confirm_key_pressed = Signal()

    def __init__(self, story: ReplayAnalysis) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._story = story
        self._graph: QPixmap | None = None
        self._is_expanded = False
        self.setRange(0, story.move_count)
        self.setAccessibleName(translate("Replay", "Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        story.progressed.connect(self._invalidate_graph)

    def set_expanded(self, unfolded: bool) -> None:
        self._is_expanded = unfolded
        self.updateGeometry()
        self._invalidate_graph()

    def sizeHint(self) -> QSize:
        return QSize(
            0, round((EXPANDED_HEIGHT if self._is_expanded else COLLAPSED_HEIGHT) * ui_scale_of(self))
        )

    def x_of_position(self, count: int) -> float:
        plot = self._plot_rect()
        return plot.left() + plot.width() * count / self._story.move_count

    def position_at_x(self, x: float) -> int:
        """Return the position of the marker under the pointer, or else of the nearest end of a turn."""

        def remoteness(count: int) -> float:
            return abs(self.x_of_position(count) - x)

        marked = min([0, *self._story.highlight_positions, self._story.move_count], key=remoteness)
        if remoteness(marked) <= SNAP_DISTANCE * ui_scale_of(self):
            return marked
        return min(self._story.turn_boundaries, key=remoteness)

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
            tip = f"{self._story.turn_label_at(count)}: {self._story.commentary_at(count)}"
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
        zoom = ui_scale_of(self)
        return QRectF(self.rect()).adjusted(14 * zoom, 9 * zoom, -14 * zoom, -(GROOVE_OFFSET + 13) * zoom)

    def _graph_point(self, count: int, chance: float) -> QPointF:
        """Map a chance to the graph. An even one is halfway up, so six lines have as much room as two."""
        plot = self._plot_rect()
        height = chance ** (1 / math.log2(max(2, len(self._story.seats))))
        return QPointF(self.x_of_position(count), plot.bottom() - plot.height() * height)

    def _paint_graph(self, painter: QPainter) -> None:
        story, plot, zoom = self._story, self._plot_rect(), ui_scale_of(self)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.palette().base())
        painter.drawRoundedRect(QRectF(self.rect()), 11 * zoom, 11 * zoom)
        if not self._is_expanded:
            return
        painter.setPen(QPen(QColor(theme.DEFAULT_COLOURS["raised"]), 1))
        painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()))
        glow = QColor(theme.ACCENT)
        glow.setAlpha(46)
        painter.setPen(QPen(glow, 9 * zoom, c=Qt.PenCapStyle.RoundCap))
        for point in story.turning_points:
            x = self.x_of_position(point.index + 1)
            painter.drawLine(QLineF(x, plot.top(), x, self.height() - GROOVE_OFFSET * zoom))
        stops = story.turn_boundaries[:: 1 + len(story.turn_boundaries) // GRAPH_POINTS]
        places = sorted(
            {
                *stops,
                story.move_count,
                *story.highlight_positions,
                *(point.index for point in story.turning_points),
            }
        )
        known = [(count, chances) for count in places if (chances := story.win_chances_at(count))]
        for seat, player in enumerate(story.seats):
            painter.setPen(markers.graph_line_pen(seat, player.colour, 2 * zoom))
            painter.drawPolyline([self._graph_point(count, chances[seat]) for count, chances in known])

    def _paint_groove_and_handle(self, painter: QPainter) -> None:
        plot, zoom = self._plot_rect(), ui_scale_of(self)
        y, now = self.height() - GROOVE_OFFSET * zoom, self.x_of_position(self.value())
        for colour, end in ((theme.DEFAULT_COLOURS["line"], plot.right()), (theme.ACCENT, now)):
            painter.setPen(QPen(QColor(colour), 4 * zoom, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QLineF(plot.left(), y, end, y))
        painter.setPen(QPen(QColor(theme.TEXT), 1.5 * zoom))
        painter.setBrush(QColor(theme.TEXT))
        painter.drawLine(QLineF(now, 3 * zoom, now, y))
        painter.drawEllipse(QPointF(now, y), 7.5 * zoom, 7.5 * zoom)
        if self.hasFocus():
            painter.setPen(QPen(QColor(theme.MUTED), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11 * zoom, 11 * zoom)

    def _paint_chapter_avatars(self, painter: QPainter) -> None:
        zoom = ui_scale_of(self)
        for chapter in self._story.chapters:
            at = QPointF(
                self.x_of_position(chapter.moment.index + 1), self.height() - (GROOVE_OFFSET + 22) * zoom
            )
            paint_avatar(painter, self._story.seats[chapter.seat], markers.square(at, 14 * zoom))

    def _paint_highlight_markers(self, painter: QPainter) -> None:
        story, zoom = self._story, ui_scale_of(self)
        y = self.height() - GROOVE_OFFSET * zoom
        for moment in story.moments:
            markers.paint_moment_marker(
                painter, markers.square(QPointF(self.x_of_position(moment.index + 1), y), 7 * zoom)
            )
        for number, point in enumerate(story.turning_points, 1):
            area = markers.square(QPointF(self.x_of_position(point.index + 1), y), 10.5 * zoom)
            markers.paint_turning_point_marker(painter, area, number)

    def _paint_player_symbols(self, painter: QPainter) -> None:
        """Paint each player's symbol on their line in the graph, with the favourite's on top."""
        chances, radius = self._story.win_chances_at(self.value()) or (), 8 * ui_scale_of(self)
        for seat in sorted(range(len(chances)), key=chances.__getitem__):
            sign = art.symbol_for(self._story.seats[seat].colour)
            corner = self._graph_point(self.value(), chances[seat]) - QPointF(radius, radius)
            painter.drawPixmap(corner, art.pixmap(sign, QSizeF(radius, radius) * 2, self.devicePixelRatioF()))
