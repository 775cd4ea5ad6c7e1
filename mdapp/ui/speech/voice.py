"""The voice that reads aloud, one sentence at a time. If it hangs or crashes, only the speech is lost."""

import contextlib
import logging
import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Event, Thread, Timer

from PySide6.QtCore import QObject, QTimer, Signal

from mdapp import system
from mdapp.core.worker import JobFailedError, WorkerLostError, WorkerProcess
from mdapp.ui.speech import engine

LETTERS_A_SECOND = 15
PATIENCE_SECONDS = 5  # beyond twice what a sentence should take
BEGIN_SECONDS = 0.25  # that a voice may need before it reports speaking
CLOSE_SECONDS = 1  # that its process gets to fall silent, before it is killed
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
        self._job: Thread | None = None
        self._interrupted = Event()
        self._failures = 0
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)
        self._ended.connect(self._end)

    def start(self, language: str) -> None:
        self.close()
        self.status, self.language, self._process = Status.STARTING, language, WorkerProcess()
        prepare = partial(engine.prepare, system.current, language)
        self._run(lambda process: process.run(prepare), system.current.voice_start_seconds)

    def say(self, words: str, volume: float) -> None:
        """Only while it is ready, and not busy."""
        self._interrupted = Event()
        limit = 2 * seconds_for(words) + PATIENCE_SECONDS
        self._run(partial(_utter, words, volume, self._interrupted), limit)

    def interrupt(self) -> None:
        # Where the end of a sentence is only estimated, the voice may still be at it.
        may_overrun = not (system.current.voice_reports_its_end or self._interrupted.is_set())
        self._interrupted.set()
        if may_overrun and self.status is Status.READY and not self.is_busy:
            self._run(_stop, PATIENCE_SECONDS)

    def close(self) -> None:
        process, self._process = self._process, None
        self.status, self.language, self.is_busy = Status.OFF, "", False
        self._patience.stop()
        self.interrupt()
        if process and self._job:
            # No daemon, so that the app does not end before the voice has.
            Thread(target=_dismiss, args=[process, self._job], name="voice").start()

    def _run(self, job: Callable[[WorkerProcess], bool], seconds: float) -> None:
        def work(process: WorkerProcess) -> None:
            try:
                outcome = job(process)
            except (JobFailedError, WorkerLostError):
                outcome = None
            with contextlib.suppress(RuntimeError):  # the window has gone
                self._ended.emit(process, outcome)

        self.is_busy = True
        self._patience.start(round(1000 * seconds))
        self._job = Thread(target=work, args=[self._process], name="voice", daemon=True)
        self._job.start()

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
    start = time.monotonic()
    while not interrupted.is_set():
        is_speaking, seconds = process.run(engine.poll), time.monotonic() - start
        if not is_speaking and seconds > (seconds_for(words) if is_speaking is None else BEGIN_SECONDS):
            return True
    return _stop(process)


def _stop(process: WorkerProcess) -> bool:
    process.run(engine.stop)
    return True


def _dismiss(process: WorkerProcess, job: Thread) -> None:
    """A process that is simply killed leaves its sentence with the system, which talks on."""
    deadline = Timer(CLOSE_SECONDS, process.kill)
    deadline.start()
    job.join()
    process.close()
    deadline.cancel()
