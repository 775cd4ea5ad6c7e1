"""A record is read on a thread, since one that runs the physics can take minutes."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from mdapp.storage.records import ProgressCallback
from mdapp.ui.background.future_watcher import FutureWatcher

T = TypeVar("T")


class RecordReader(FutureWatcher, Generic[T]):
    """Starts to read at once, and stops at the next move when it is cancelled or deleted."""

    progressed = Signal(int)  # per cent

    def __init__(self, read: Callable[[ProgressCallback], T], parent: QObject) -> None:
        super().__init__(parent)
        self.future: Future[T] = Future()
        self.percent = 0
        self._cancelled = threading.Event()
        self.destroyed.connect(self._cancelled.set)
        self.watch(self.future)
        # Python would wait for an executor's thread before it quits.
        threading.Thread(target=self._run, args=(read,), daemon=True).start()

    def wait_for_finished(self, seconds: float) -> bool:
        return bool(wait([self.future], seconds).done)

    def cancel(self) -> None:
        self._cancelled.set()
        self.clear()
        self.deleteLater()

    def _run(self, read: Callable[[ProgressCallback], T]) -> None:
        try:
            self.future.set_result(read(self._report_percent_read))
        except Exception as error:
            self.future.set_exception(error)

    def _report_percent_read(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if (percent := 100 * done // total) != self.percent:
            self.percent = percent
            self.progressed.emit(percent)
