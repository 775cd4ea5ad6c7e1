"""Computer players think in another process, since a Python thread that searched would stall animations."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject, QTimer

from mdapp.core.worker import WorkerLostError, WorkerProcess
from mdapp.ui.background.future_watcher import FutureWatcher

T = TypeVar("T")

TIMEOUTS_MS = (10_000, 30_000, 90_000)  # for each attempt; the longest task takes a fraction of a second

_log = logging.getLogger(__name__)


class _Request(NamedTuple):
    task: Callable[[], object]
    deliver: Callable[[object], None]
    attempt: int
    future: Future[object]


class BotWorker(QObject):
    """Runs one task at a time, and never blocks. A process that dies or stops answering is replaced."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: WorkerProcess | None = None
        self._request: _Request | None = None
        self._watcher = FutureWatcher(self)
        self._watcher.finished.connect(self._finish)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._retry)

    @property
    def is_busy(self) -> bool:
        return self._request is not None

    def ask(self, task: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """Cancels any earlier request. `task` must pickle, and may be run more than once.

        `deliver` is called with its result, from the event loop.
        """
        self._submit(task, cast(Callable[[object], None], deliver), attempt=0)

    def cancel(self) -> None:
        """The answer is never delivered. The process stays: a task ends sooner than a new process starts."""
        if self._request:
            self._request.future.cancel()
        self._request = None
        self._watcher.clear()
        self._watchdog.stop()

    def close(self) -> None:
        """Cancels the request and kills the process. The next request starts another."""
        self.cancel()
        if self.process:
            self.process.kill()
            self._executor.submit(self.process.close)
            self._executor.shutdown(wait=False)
            self.process = None

    def _submit(self, task: Callable[[], object], deliver: Callable[[object], None], attempt: int) -> None:
        self.cancel()
        if self.process is None:
            _log.info("Process %d starts a worker", os.getpid())
            self.process, self._executor = WorkerProcess(), ThreadPoolExecutor(1, "worker")
        self._request = _Request(task, deliver, attempt, self._executor.submit(self.process.run, task))
        self._watcher.watch(self._request.future)
        self._watchdog.start(TIMEOUTS_MS[attempt])

    def _finish(self) -> None:
        request = self._request
        assert request
        if isinstance(request.future.exception(), WorkerLostError):
            self._retry()
        else:
            self.cancel()
            request.deliver(request.future.result())

    def _retry(self) -> None:
        request = self._request
        assert request
        self.close()
        if request.attempt + 1 == len(TIMEOUTS_MS):
            raise WorkerLostError
        _log.warning("The worker did not answer, and is replaced")
        self._submit(request.task, request.deliver, request.attempt + 1)
