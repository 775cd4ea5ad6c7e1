"""Thinking in another process: a Python thread that searched would stall every animation."""

import contextlib
import signal
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class ThinkerError(Exception):
    """The job failed, or its process died."""


class Thinker(QObject):
    """Does one job at a time. A cancelled job is stopped at once, and its answer never arrives."""

    _answered = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._exchange: threading.Thread | None = None
        self._deliver: Callable[[Any], None] | None = None
        self._answered.connect(self._receive)

    @property
    def is_busy(self) -> bool:
        return self._deliver is not None

    def ask(self, job: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """`job` must pickle. `deliver` is called from the event loop."""
        self.cancel()
        if self._process is None or not self._process.is_alive():
            self._start()
        self._deliver = deliver
        self._exchange = threading.Thread(target=self._converse, args=(self._pipe, job), daemon=True)
        self._exchange.start()

    def cancel(self) -> None:
        if self.is_busy:
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
        if self._exchange:
            self._exchange.join()
        if self._pipe:
            self._pipe.close()
        self._process = self._pipe = self._exchange = self._deliver = None

    def _start(self) -> None:
        import multiprocessing

        self.close()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def _converse(self, pipe: Any, job: Callable[[], object]) -> None:
        try:
            pipe.send(job)
            answer = pipe.recv()
        except (EOFError, OSError):
            answer = ThinkerError()
            answer.add_note("The process ended.")
        self._answered.emit(threading.current_thread(), answer)

    def _receive(self, exchange: threading.Thread, answer: object) -> None:
        if exchange is self._exchange and self._deliver:
            deliver, self._deliver = self._deliver, None
            if isinstance(answer, ThinkerError):
                raise answer
            deliver(answer)


def _work(pipe: Any) -> None:
    import traceback

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, OSError):  # the window has gone
        while True:
            job = pipe.recv()
            try:
                answer = job()
            except Exception as error:
                # Where it failed, but not the message: that could hold a secret.
                answer = ThinkerError()
                answer.add_note("".join([*traceback.format_tb(error.__traceback__), type(error).__name__]))
            pipe.send(answer)
