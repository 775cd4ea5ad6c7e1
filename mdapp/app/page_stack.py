"""The middle of the window, which shows one page at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStackedWidget, QWidget

from mdapp.ui.style.raster_queue import raster_queue

FADE_MS = 200
MAX_WAIT_MS = 1200


class PageFadeOverlay(QWidget):
    """A snapshot of the old page, which fades out once the new page's art has been rendered."""

    def __init__(self, stack: QWidget, picture: QPixmap, duration: int) -> None:
        super().__init__(stack)
        # A click on the old picture must not reach a page that nobody has seen.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not raster_queue().is_busy)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so nothing is painted half drawn
        self._picture = picture
        self._opacity = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=duration)
        self._opacity.valueChanged.connect(self.update)
        self._opacity.finished.connect(self.deleteLater)
        raster_queue().drained.connect(self._start_fade_if_art_ready)
        QTimer.singleShot(1, self, self._start_fade_if_art_ready)
        QTimer.singleShot(MAX_WAIT_MS, self, self.deleteLater)
        self.setGeometry(stack.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity.currentValue())
            painter.drawPixmap(QPoint(), self._picture)
        # The page has just been painted beneath, and so has asked for whatever art it lacks.
        if not (self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent) or raster_queue().is_busy):
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._opacity.start()

    def _start_fade_if_art_ready(self) -> None:
        if not raster_queue().is_busy:
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
            self.update()


class PageStack(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = QPixmap()  # kept, as finding the memory for one takes longer than painting it

    def replace_and_delete_page(self, page: QWidget) -> None:
        old = self.currentWidget()
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()
        if old:
            self.removeWidget(old)
            old.deleteLater()

    @contextmanager
    def cross_fade(self, *, still: bool) -> Iterator[None]:
        """Fade from the page as it is now to the one that is shown inside the `with` block."""
        is_needed = self.isVisible() and (raster_queue().is_deferring or not still)
        if is_needed:
            self._grab_snapshot()
        for earlier in self.findChildren(PageFadeOverlay):
            earlier.hide()
        yield
        if is_needed:
            PageFadeOverlay(self, self._picture, 1 if still else FADE_MS)

    def _grab_snapshot(self) -> None:
        if self._picture.size() == self.size() * self.devicePixelRatioF():
            self.render(self._picture)
        else:
            self._picture = self.grab()
