"""The slider of a replay, which unfolds into the graph of each player's chance of winning."""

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

from mdapp.app.modes.replay import ink
from mdapp.app.modes.replay.story import Story
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import plain_tip, scale_of
from mdapp.ui.widgets.tokens import paint_token

HEIGHT, FOLDED = 88, 52
RAIL = 11  # from the bottom to the middle of the rail
GRAPH_POINTS = 300  # at most, besides the marks: the graph is drawn anew as each portion of it arrives
PULL = 7  # how near the pointer must be for a mark to catch it


class Timeline(QSlider):
    """Its value is the number of moves made. The keys that step are the viewer's shortcuts."""

    confirmed = Signal()

    def __init__(self, story: Story) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._story = story
        self._graph: QPixmap | None = None
        self._is_unfolded = False
        self.setRange(0, story.length)
        self.setAccessibleName(translate("Replay", "Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        story.grew.connect(self._redraw)

    def set_unfolded(self, unfolded: bool) -> None:
        self._is_unfolded = unfolded
        self.updateGeometry()
        self._redraw()

    def sizeHint(self) -> QSize:
        return QSize(0, round((HEIGHT if self._is_unfolded else FOLDED) * scale_of(self)))

    def x_of(self, count: int) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * count / self._story.length

    def place_at(self, x: float) -> int:
        """The mark under the pointer, or else the nearest end of a turn."""

        def remoteness(count: int) -> float:
            return abs(self.x_of(count) - x)

        marked = min([0, *self._story.highlights, self._story.length], key=remoteness)
        if remoteness(marked) <= PULL * scale_of(self):
            return marked
        return min(self._story.stops, key=remoteness)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self.place_at(event.position().x()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.confirmed.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            count = self.place_at(event.pos().x())
            tip = f"{self._story.whereabouts(count)}: {self._story.sentence(count)}"
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._graph is None or self._graph.devicePixelRatio() != self.devicePixelRatioF():
            self._graph = art.rasterise(QRectF(self.rect()), self.devicePixelRatioF(), self._paint_graph)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.drawPixmap(0, 0, self._graph)
            self._paint_rail(painter)
            if self._is_unfolded:
                self._paint_marks(painter)
                self._paint_signs(painter)
            else:
                self._paint_chapters(painter)

    def _redraw(self) -> None:
        self._graph = None
        self.update()

    def _plot(self) -> QRectF:
        zoom = scale_of(self)
        return QRectF(self.rect()).adjusted(14 * zoom, 9 * zoom, -14 * zoom, -(RAIL + 13) * zoom)

    def _point(self, count: int, chance: float) -> QPointF:
        """An even chance is halfway up, so that six lines have as much room as two."""
        plot = self._plot()
        height = chance ** (1 / math.log2(max(2, len(self._story.seats))))
        return QPointF(self.x_of(count), plot.bottom() - plot.height() * height)

    def _paint_graph(self, painter: QPainter) -> None:
        story, plot, zoom = self._story, self._plot(), scale_of(self)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.palette().base())
        painter.drawRoundedRect(QRectF(self.rect()), 11 * zoom, 11 * zoom)
        if not self._is_unfolded:
            return
        painter.setPen(QPen(QColor(theme.STORYBOOK["raised"]), 1))
        painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()))
        glow = QColor(theme.EMBER)
        glow.setAlpha(46)
        painter.setPen(QPen(glow, 9 * zoom, c=Qt.PenCapStyle.RoundCap))
        for point in story.turning_points:
            x = self.x_of(point.index + 1)
            painter.drawLine(QLineF(x, plot.top(), x, self.height() - RAIL * zoom))
        stops = story.stops[:: 1 + len(story.stops) // GRAPH_POINTS]
        places = sorted(
            {*stops, story.length, *story.highlights, *(point.index for point in story.turning_points)}
        )
        known = [(count, chances) for count in places if (chances := story.chances_at(count))]
        for seat, player in enumerate(story.seats):
            painter.setPen(ink.line_pen(seat, player.colour, 2 * zoom))
            painter.drawPolyline([self._point(count, chances[seat]) for count, chances in known])

    def _paint_rail(self, painter: QPainter) -> None:
        plot, zoom = self._plot(), scale_of(self)
        y, now = self.height() - RAIL * zoom, self.x_of(self.value())
        for colour, end in ((theme.STORYBOOK["line"], plot.right()), (theme.EMBER, now)):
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

    def _paint_chapters(self, painter: QPainter) -> None:
        zoom = scale_of(self)
        for chapter in self._story.chapters:
            at = QPointF(self.x_of(chapter.moment.index + 1), self.height() - (RAIL + 22) * zoom)
            paint_token(painter, self._story.seats[chapter.seat], ink.square(at, 14 * zoom))

    def _paint_marks(self, painter: QPainter) -> None:
        story, zoom = self._story, scale_of(self)
        y = self.height() - RAIL * zoom
        for moment in story.moments:
            ink.paint_moment(painter, ink.square(QPointF(self.x_of(moment.index + 1), y), 7 * zoom))
        for number, point in enumerate(story.turning_points, 1):
            area = ink.square(QPointF(self.x_of(point.index + 1), y), 10.5 * zoom)
            ink.paint_turning_point(painter, area, number)

    def _paint_signs(self, painter: QPainter) -> None:
        """Each player's sign rides on his line, with the favourite's on top."""
        chances, radius = self._story.chances_at(self.value()) or (), 8 * scale_of(self)
        for seat in sorted(range(len(chances)), key=chances.__getitem__):
            sign = art.sign(self._story.seats[seat].colour)
            corner = self._point(self.value(), chances[seat]) - QPointF(radius, radius)
            painter.drawPixmap(corner, art.pixmap(sign, QSizeF(radius, radius) * 2, self.devicePixelRatioF()))
