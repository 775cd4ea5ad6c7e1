"""Scroll areas. They have no bars: an arrow shows at each end beyond which there is more."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QScroller, QSizePolicy, QWidget

from mdapp.ui.style import art, theme
from mdapp.ui.widgets.panel import container

ARROW_SIZE = 44  # units
PAGE_SHARE = 0.7  # of what is in sight, by which an arrow scrolls


class ScrollArrow(QWidget):
    """Scrolls its area when pressed. Keys and controllers don't need it, as the area follows the focus."""

    def __init__(self, area: QScrollArea, way: int) -> None:
        super().__init__(area)
        self._bar, self._way = area.verticalScrollBar(), way
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._bar.setValue(self._bar.value() + round(self._way * PAGE_SHARE * self._bar.pageStep()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(
                painter, "frame/more_down" if self._way > 0 else "frame/more_up", QRectF(self.rect())
            )


class ScrollArea(QScrollArea):
    """A scroll area for content that large text may make taller than the window. A finger can drag it."""

    def __init__(self, content: QLayout) -> None:
        self._is_fitting = False
        super().__init__(widgetResizable=True)
        # To wrap a viewport of Qt's own making, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.content = container(content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._up, self._down = ScrollArrow(self, -1), ScrollArrow(self, 1)
        self.setWidget(self.content)
        for part in (self.content, self.viewport()):
            part.setAutoFillBackground(False)
        self.verticalScrollBar().rangeChanged.connect(self._place_arrows)
        self.verticalScrollBar().valueChanged.connect(self._place_arrows)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_arrows()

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

    def _place_arrows(self) -> None:
        bar, size = self.verticalScrollBar(), min(theme.px(ARROW_SIZE), self.height() // 2)
        slack = theme.px(4)  # so little hides only a margin
        for arrow, top, hidden in (
            (self._up, 0, bar.value()),
            (self._down, self.height() - size, bar.maximum() - bar.value()),
        ):
            arrow.setGeometry(self.width() - size, top, size, size)
            arrow.setVisible(hidden > slack)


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
