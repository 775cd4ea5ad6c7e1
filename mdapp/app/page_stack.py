"""The middle of the window, which shows one page at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEasingCurve, QMargins, QPoint, QRect, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from mdapp.ui.style import theme
from mdapp.ui.style.raster_queue import raster_queue

GROW_MS = 300
MAX_WAIT_MS = 1200
BANDS = 6
RIM = ((7, theme.NIGHT), (5, theme.BRASS), (2, theme.FLAME))  # round the hole: each band's reach in units

Attribute = Qt.WidgetAttribute


class PageFadeOverlay(QWidget):
    """A picture of the old page. Once the new page's art is ready, a hole grows in it from `origin`.

    With no origin it goes at once. Nothing is blended, and a frame paints only the strip that it uncovers.
    """

    def __init__(self, stack: QWidget, picture: QPixmap, origin: QRect | None) -> None:
        super().__init__(stack)
        # A click on the old picture must not reach a page that nobody has seen.
        self.setAttribute(Attribute.WA_TransparentForMouseEvents, not raster_queue().is_busy)
        self.setAttribute(Attribute.WA_NoMousePropagation)
        self.setAttribute(Attribute.WA_OpaquePaintEvent)  # so nothing is painted half drawn
        self.setGeometry(stack.rect())
        self._picture, self._hole = picture, QRect()
        self._unpainted: list[QRect] = []  # the parts of the new page that have yet to ask for their art
        self.growth = QVariantAnimation(self, startValue=origin or self.rect(), endValue=self.rect())
        self.growth.setDuration(0 if origin is None else GROW_MS)
        self.growth.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.growth.valueChanged.connect(self._open_hole)
        self.growth.finished.connect(self.close)
        self.setAttribute(Attribute.WA_DeleteOnClose)
        self._next_step = QTimer(self, singleShot=True, interval=1)
        self._next_step.timeout.connect(self._prepare_page)
        raster_queue().drained.connect(self._start_preparing)
        QTimer.singleShot(MAX_WAIT_MS, self, self._start_growing)
        self._start_preparing()
        self.show()

    @property
    def is_waiting(self) -> bool:
        return self.isVisible() and self.growth.state() is QVariantAnimation.State.Stopped

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setClipRegion(event.region() - QRegion(self._hole))
            painter.drawPixmap(QPoint(), self._picture)
            for reach, colour in () if self._hole.isNull() else RIM:
                painter.fillRect(self._hole + (QMargins() + theme.px(reach)), QColor(colour))

    def _start_preparing(self) -> None:
        """Have the page painted beneath the picture, in bands so that no frame is long."""
        band = QRect(0, 0, self.width(), -(-self.height() // BANDS))
        self._unpainted = [band.translated(0, index * band.height()) for index in range(BANDS)]
        self._next_step.start()

    def _prepare_page(self) -> None:
        if raster_queue().is_busy or not self.is_waiting:
            return
        if not self._unpainted:
            self._start_growing()
            return
        self.setAttribute(Attribute.WA_OpaquePaintEvent, False)
        self.repaint(self._unpainted.pop())
        self.setAttribute(Attribute.WA_OpaquePaintEvent)
        self._next_step.start()

    def _start_growing(self) -> None:
        if self.is_waiting:
            self.setAttribute(Attribute.WA_TransparentForMouseEvents)
            self.setAttribute(Attribute.WA_OpaquePaintEvent, False)
            self.growth.start()

    def _open_hole(self, hole: QRect) -> None:
        self.update(QRegion(hole + (QMargins() + theme.px(RIM[0][0]))) - QRegion(self._hole))
        self._hole = hole


class PageStack(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = QPixmap()  # kept, as finding the memory for one takes longer than painting it

    def pressed_area(self) -> QRect:
        """Return the place of the button that has the focus, or else a spot in the middle."""
        focus = self.window().focusWidget()
        if isinstance(focus, QAbstractButton) and self.isAncestorOf(focus):
            return QRect(focus.mapTo(self, QPoint()), focus.size())
        return QRect(self.rect().center(), self.rect().center())

    def replace_and_delete_page(self, page: QWidget) -> None:
        old = self.currentWidget()
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()
        if old:
            self.removeWidget(old)
            old.deleteLater()

    @contextmanager
    def transition(self, origin: QRect | None) -> Iterator[None]:
        """Let the page that is shown inside the `with` block grow out of `origin`, or cut to it."""
        is_needed = self.isVisible() and (raster_queue().is_deferring or origin is not None)
        if is_needed:
            self._grab_snapshot()
        self._end_transition()
        yield
        if is_needed:
            PageFadeOverlay(self, self._picture, origin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._end_transition()

    def _end_transition(self) -> None:
        for overlay in self.findChildren(PageFadeOverlay):
            overlay.close()

    def _grab_snapshot(self) -> None:
        if self._picture.size() == self.size() * self.devicePixelRatioF():
            self.render(self._picture)
        else:
            self._picture = self.grab()
