"""This module is the one way in which work on another thread reports back to the window's."""

import contextlib
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class FutureWatcher(QObject):
    """Emits `finished` for each watched future that is done: always from the event loop, never in `watch`."""

    finished = Signal()
    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._futures: set[object] = set()
        self._done.connect(self._emit_finished, Qt.ConnectionType.QueuedConnection)

    def watch(self, future: Future[T]) -> None:
        self._futures.add(future)
        future.add_done_callback(self._post)

    def clear(self) -> None:
        """Emits nothing for the futures watched so far, even if they are done. It does not cancel them."""
        self._futures.clear()

    def _post(self, future: object) -> None:
        with contextlib.suppress(RuntimeError):  # the watcher has been deleted
            self._done.emit(future)

    def _emit_finished(self, future: object) -> None:
        if future in self._futures:
            self._futures.remove(future)
            self.finished.emit()
