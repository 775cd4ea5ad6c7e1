"""Drawing art without holding up the window: small pictures between events, large ones on other threads."""

import math
import os
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject, QRect, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QImageReader, QPaintDevice, QPixmap
from PySide6.QtWidgets import QWidget

from mdapp.ui.background.future_watcher import FutureWatcher
from mdapp.ui.resources import RESOURCES

SLICE_SECONDS = 0.008  # of drawing between two events
STRIPS = 4  # of a large picture, which are drawn side by side
STRIP_HEIGHT = 250  # pixels; a picture that is no taller stays in one piece


class RasterQueue(QObject):
    """Spreads drawing over the event loop and other threads.

    Until `is_deferring` is set it does each job at once, so that the first frame is whole.
    """

    drained = Signal()

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.is_deferring = False
        self._spent = 0.0  # seconds that widgets have drawn for since the event loop last ran
        self._jobs: dict[Hashable, Callable[[], None]] = {}
        self._renders: dict[Hashable, tuple[list[Future[QImage]], Callable[[list[QImage]], None]]] = {}
        self._threads = ThreadPoolExecutor(min(STRIPS, max(1, (os.cpu_count() or 1) - 1)))
        self._timer = QTimer(self, singleShot=True, interval=1)  # with 0, other timers would have to wait
        self._timer.timeout.connect(self._process_jobs)
        self._watcher = FutureWatcher(self)
        self._watcher.finished.connect(self._timer.start)

    @property
    def has_jobs(self) -> bool:
        return bool(self._jobs)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs or self._renders)

    def submit(self, owner: Hashable, job: Callable[[], None]) -> None:
        """Queue a drawing job, replacing any that the same owner is waiting for."""
        self.cancel(owner)
        if self.is_deferring:
            self._jobs[owner] = job
            self._timer.start()
        else:
            job()

    def draw_now_or_later(
        self, key: str, make: Callable[[], QPixmap], device: QPaintDevice
    ) -> QPixmap | None:
        """Return a picture to paint, or queue it if it is a widget's and the frame has no time left.

        `make` must cache the picture, as the widget is then painted again.
        """
        if not (self.is_deferring and isinstance(device, QWidget)):
            return make()
        self._timer.start()  # which ends this frame's count
        if self._spent < SLICE_SECONDS:
            start, picture = time.perf_counter(), make()
            self._spent += time.perf_counter() - start
            return picture
        self._jobs[key, id(device)] = partial(_draw_and_update, make, device)
        return None

    def render_in_strips(
        self, owner: Hashable, name: str, size: QSize, part: QRect, then: Callable[[list[QImage]], None]
    ) -> None:
        """Render art at `size` on other threads, and pass `part` of it to `then` in strips, top first."""
        self.cancel(owner)
        parts = _split_into_strips(part)
        here = 0 if self.is_deferring else max(1, len(parts) // 2)  # a thread that waits may as well help
        strips = [self._threads.submit(_render_strip, name, size, strip) for strip in parts[here:]]
        if here:
            first = [_render_strip(name, size, each) for each in parts[:here]]
            then(first + [strip.result() for strip in strips])
            return
        self._renders[owner] = strips, then
        for strip in strips:
            self._watcher.watch(strip)

    def cancel(self, owner: Hashable) -> None:
        self._jobs.pop(owner, None)
        for strip in self._renders.pop(owner, ([], None))[0]:
            strip.cancel()

    def _process_jobs(self) -> None:
        self._spent = 0
        for owner, (strips, then) in list(self._renders.items()):
            if all(strip.done() for strip in strips):
                del self._renders[owner]
                then([strip.result() for strip in strips])
        end = time.perf_counter() + SLICE_SECONDS
        while self._jobs and time.perf_counter() < end:
            self._timer.start()  # first, so that a job which fails holds up no other
            self._jobs.pop(next(iter(self._jobs)))()
        if not self.is_busy:
            self.drained.emit()


@cache
def raster_queue() -> RasterQueue:
    return RasterQueue(QCoreApplication.instance())


def _draw_and_update(make: Callable[[], QPixmap], widget: QWidget) -> None:
    if shiboken6.isValid(widget):
        make()
        widget.update()


def _split_into_strips(part: QRect) -> list[QRect]:
    count = min(STRIPS, math.ceil(part.height() / STRIP_HEIGHT))
    height = math.ceil(part.height() / count)
    tops = range(part.top(), part.bottom() + 1, height)
    return [QRect(part.left(), top, part.width(), height) & part for top in tops]


def _render_strip(name: str, size: QSize, part: QRect) -> QImage:
    """Render part of an SVG with `QImageReader`, which releases the GIL, unlike `QSvgRenderer`."""
    reader = QImageReader(str(RESOURCES / "art" / f"{name}.svg"))
    reader.setScaledSize(size)
    reader.setScaledClipRect(part)
    return reader.read()
