"""Thinking in another process: a Python thread that searched would stall every animation."""

import contextlib
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from mdapp.core.worker import WorkerLostError, WorkerProcess

T = TypeVar("T")

PATIENCE_MS = (10_000, 30_000, 90_000)  # for each try at a job; the longest takes a fraction of a second

_log = logging.getLogger(__name__)


@dataclass
class _Request:
    job: Callable[[], Any]
    deliver: Callable[[Any], None]
    answer: Future[Any]
    tries: int = 0


class BotWorker(QObject):
    """Does one job at a time, and never waits. A process that dies or stops answering is replaced."""

    _answered = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker: WorkerProcess | None = None
        self._queue: SimpleQueue[_Request | None] = SimpleQueue()
        self._request: _Request | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._try_again)
        self._answered.connect(self._receive)

    @property
    def is_busy(self) -> bool:
        return self._request is not None

    def ask(self, job: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """`job` must pickle, and may be run more than once. `deliver` is called from the event loop."""
        self._send(_Request(job, deliver, Future()))

    def cancel(self) -> None:
        """The answer never arrives. The process stays, since a job ends sooner than a new one starts."""
        if self._request:
            self._request.answer.cancel()
        self._request = None
        self._patience.stop()

    def close(self) -> None:
        self.cancel()
        if self.worker:
            self.worker.kill()
            self._queue.put(None)
            self.worker = None

    def _send(self, request: _Request) -> None:
        self.cancel()
        if self.worker is None:
            _log.info("Process %d starts a worker", os.getpid())
            self.worker, self._queue = WorkerProcess(), SimpleQueue()
            threading.Thread(target=partial(self._converse, self.worker, self._queue), daemon=True).start()
        self._request = request
        self._patience.start(PATIENCE_MS[request.tries])
        self._queue.put(request)

    def _converse(self, worker: WorkerProcess, queue: "SimpleQueue[_Request | None]") -> None:
        """All that can wait happens on this thread, which lasts as long as its process."""
        while request := queue.get():
            if request.answer.set_running_or_notify_cancel():
                try:
                    request.answer.set_result(worker.run(request.job))
                except Exception as error:
                    request.answer.set_exception(error)
                with contextlib.suppress(RuntimeError):  # the window has gone
                    self._answered.emit(request)
        worker.close()

    def _receive(self, request: _Request) -> None:
        if request is not self._request:
            return
        if isinstance(request.answer.exception(), WorkerLostError):
            self._try_again()
        else:
            self.cancel()
            request.deliver(request.answer.result())

    def _try_again(self) -> None:
        request = self._request
        assert request
        self.close()
        if request.tries + 1 == len(PATIENCE_MS):
            raise WorkerLostError
        _log.warning("The worker did not answer, and is replaced")
        self._send(_Request(request.job, request.deliver, Future(), request.tries + 1))
