"""Reading a record on a thread, since one that runs the physics can take minutes."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from mdapp.storage.records import Progress

T = TypeVar("T")


class Reading(QObject, Generic[T]):
    """Starts at once. It stops at the next move when it is cancelled or deleted."""

    progressed = Signal(int)  # per cent
    finished = Signal()
    _ended = Signal()

    def __init__(self, read: Callable[[Progress], T], parent: QObject) -> None:
        super().__init__(parent)
        self.outcome: Future[T] = Future()
        self.percent = 0
        self._cancelled = threading.Event()
        self.destroyed.connect(self._cancelled.set)
        self._ended.connect(self._end)
        threading.Thread(target=self._run, args=(read,), daemon=True).start()

    def ends_within(self, seconds: float) -> bool:
        return bool(wait([self.outcome], seconds).done)

    def cancel(self) -> None:
        self._cancelled.set()
        self.deleteLater()

    def _run(self, read: Callable[[Progress], T]) -> None:
        try:
            self.outcome.set_result(read(self._report))
        except Exception as error:
            self.outcome.set_exception(error)
        with contextlib.suppress(RuntimeError):  # it has been deleted
            self._ended.emit()

    def _report(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if (percent := 100 * done // total) != self.percent:
            self.percent = percent
            self.progressed.emit(percent)

    def _end(self) -> None:
        if not self._cancelled.is_set():
            self.finished.emit()
