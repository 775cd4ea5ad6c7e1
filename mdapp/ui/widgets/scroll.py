"""Scroll areas. They have no bars: an arrow shows at each end beyond which there is more."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QLayout,
    QPlainTextEdit,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QWidget,
)

from mdapp.ui.style import art, theme
from mdapp.ui.widgets.panel import container

ARROW_SIZE = 44  # units
PAGE_SHARE = 0.7  # of what is in sight, by which an arrow scrolls


class ScrollArrow(QWidget):
    """Scrolls its area when pressed. Keys and controllers don't need it, as the area follows the focus."""

    def __init__(self, area: QAbstractScrollArea, way: int) -> None:
        super().__init__(area)
        self._bar, self._way = area.verticalScrollBar(), way
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        self._bar.rangeChanged.connect(self.place)
        self._bar.valueChanged.connect(self.place)

    def place(self) -> None:
        """Go to a corner of the area, and show only if there is more to see that way."""
        area, bar = self.parentWidget(), self._bar
        assert area
        room = area.size()
        size = min(theme.px(ARROW_SIZE), room.height() // 2)
        self.setGeometry(room.width() - size, room.height() - size if self._way > 0 else 0, size, size)
        hidden = bar.maximum() - bar.value() if self._way > 0 else bar.value()
        self.setVisible(hidden > theme.px(4))  # so little is only a margin

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._bar.setValue(self._bar.value() + round(self._way * PAGE_SHARE * self._bar.pageStep()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(
                painter, "frame/more_down" if self._way > 0 else "frame/more_up", QRectF(self.rect())
            )


def _replace_scroll_bars(area: QAbstractScrollArea) -> list[ScrollArrow]:
    """Take away an area's frame and bars, let a finger drag it, and return its arrows."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return [ScrollArrow(area, -1), ScrollArrow(area, 1)]


class LongText(QPlainTextEdit):
    """Many pages of plain text to read, of which only what is in sight is laid out."""

    def __init__(self, text: str) -> None:
        super().__init__(text, readOnly=True, tabChangesFocus=True)
        self._arrows = _replace_scroll_bars(self)
        self.viewport().setAutoFillBackground(False)
        self.setViewportMargins(0, 0, theme.px(ARROW_SIZE), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for arrow in self._arrows:
            arrow.place()


class ScrollArea(QScrollArea):
    """A scroll area for content that large text may make taller than the window. A finger can drag it."""

    def __init__(self, content: QLayout) -> None:
        self._is_fitting = False
        super().__init__(widgetResizable=True)
        # To wrap a viewport of Qt's own making, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.content, self._content_layout = container(content), content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._arrows = _replace_scroll_bars(self)
        self.setWidget(self.content)
        for part in (self.content, self.viewport()):
            part.setAutoFillBackground(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for arrow in self._arrows:
            arrow.place()

    def showEvent(self, event: QShowEvent) -> None:
        """Lay the content out again. Qt loses a resize that comes while a hidden widget is being shown."""
        super().showEvent(event)
        self._content_layout.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Block nested resizes: Qt answers one with another, and overflows the stack if they never agree."""
        if event.type() != QEvent.Type.Resize:
            return super().eventFilter(watched, event)
        if self._is_fitting:
            return False
        self._is_fitting = True
        try:
            return super().eventFilter(watched, event)
        finally:
            self._is_fitting = False


class FittedScrollArea(ScrollArea):
    """A scroll area that is as tall as its content where there is room, and scrolls where there is not."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(content)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def scroll_to(self, widget: QWidget) -> None:
        """Scroll to a child that has just been shown, once it has been laid out."""
        QTimer.singleShot(30, widget, lambda: self.ensureWidgetVisible(widget, 0, 0))

    def heightForWidth(self, width: int) -> int:
        return max(self.content.heightForWidth(width), self.content.minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()  # a scroll area keeps to itself that its content has grown
        return super().event(event)
