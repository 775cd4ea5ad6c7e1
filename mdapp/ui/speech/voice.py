"""The voice that reads aloud, one sentence at a time. If it hangs or crashes, only the speech is lost."""

import contextlib
import logging
import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer, Signal

from mdapp.core.worker import JobFailedError, WorkerLostError, WorkerProcess
from mdapp.ui.speech import engine

LETTERS_A_SECOND = 15
START_SECONDS, PATIENCE_SECONDS = 20, 5  # the second beyond twice what a sentence should take
MOST_FAILURES = 3  # in a row

_log = logging.getLogger(__name__)


class Status(Enum):
    OFF = auto()
    STARTING = auto()
    READY = auto()
    MISSING = auto()  # there is none for the language, or none that works


def seconds_for(words: str, letters_a_second: float = LETTERS_A_SECOND) -> float:
    """A digit is a whole word."""
    return 0.3 + (len(words) + 4 * sum(map(str.isdigit, words))) / letters_a_second


class Voice(QObject):
    changed = Signal()  # its status, or it has fallen silent
    _ended = Signal(object, object)  # a process, and whether its job succeeded; `None` if it broke

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.status, self.language = Status.OFF, ""
        self.is_busy = False
        self._process: WorkerProcess | None = None
        self._interrupted = Event()
        self._failures = 0
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)
        self._ended.connect(self._end)

    def start(self, language: str) -> None:
        self.close()
        self.status, self.language, self._process = Status.STARTING, language, WorkerProcess()
        self._run(lambda process: process.run(partial(engine.prepare, language)), START_SECONDS)

    def say(self, words: str, volume: float) -> None:
        """Only while it is ready, and not busy."""
        self._interrupted = Event()
        limit = 2 * seconds_for(words) + PATIENCE_SECONDS
        self._run(partial(_utter, words, volume, self._interrupted), limit)

    def interrupt(self) -> None:
        self._interrupted.set()

    def close(self) -> None:
        process, self._process = self._process, None
        self.status, self.language, was_busy, self.is_busy = Status.OFF, "", self.is_busy, False
        self._patience.stop()
        self.interrupt()
        if process:
            process.kill()
            if not was_busy:
                Thread(target=process.close, name="voice", daemon=True).start()

    def _run(self, job: Callable[[WorkerProcess], bool], seconds: float) -> None:
        def work(process: WorkerProcess) -> None:
            try:
                outcome = job(process)
            except (JobFailedError, WorkerLostError):
                outcome = None
                process.close()
            with contextlib.suppress(RuntimeError):  # the window has gone
                self._ended.emit(process, outcome)

        self.is_busy = True
        self._patience.start(round(1000 * seconds))
        Thread(target=work, args=[self._process], name="voice", daemon=True).start()

    def _give_up(self) -> None:
        if self._process:
            self._process.kill()

    def _end(self, process: WorkerProcess, outcome: bool | None) -> None:
        if process is not self._process:
            return
        self._patience.stop()
        self.is_busy = False
        if outcome is None:
            _log.warning("The voice has stopped answering")
            self._failures += 1
        elif self.status is Status.READY:
            self._failures = 0
        if outcome is None and self._failures < MOST_FAILURES:
            self.start(self.language)
        else:
            self.status = Status.READY if outcome else Status.MISSING
        self.changed.emit()


def _utter(words: str, volume: float, interrupted: Event, process: WorkerProcess) -> bool:
    process.run(partial(engine.speak, words, volume))
    end = time.monotonic() + seconds_for(words)
    interrupted.wait(0.25)  # a voice takes a moment to begin
    while not interrupted.wait(0.05):
        is_speaking = process.run(engine.is_speaking)
        if not (time.monotonic() < end if is_speaking is None else is_speaking):
            return True
    process.run(engine.stop)
    return True
