"""The voice that reads aloud, one sentence at a time. If it hangs or crashes, only the speech is lost."""

import logging
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from threading import Event, Timer

from PySide6.QtCore import QObject, QTimer, Signal

from mdapp import system
from mdapp.core.worker import JobFailedError, WorkerLostError, WorkerProcess
from mdapp.ui.background.future_watcher import FutureWatcher
from mdapp.ui.speech import engine

LETTERS_A_SECOND = 15
PATIENCE_SECONDS = 5  # beyond twice what a sentence should take
BEGIN_SECONDS = 0.25  # that a voice may need before it reports speaking
CLOSE_SECONDS = 1  # that its process gets to fall silent, before it is killed
MOST_FAILURES = 3  # in a row

_log = logging.getLogger(__name__)


class VoiceStatus(Enum):
    OFF = auto()
    STARTING = auto()
    READY = auto()
    MISSING = auto()  # there is none for the language, or none that works


def seconds_for(words: str, letters_a_second: float = LETTERS_A_SECOND) -> float:
    """Estimate how long a text takes to speak. A digit counts as a word, a wide sign as a syllable."""
    syllables = sum(unicodedata.east_asian_width(sign) == "W" for sign in words)
    return 0.3 + (len(words) + 4 * sum(map(str.isdigit, words)) + 2 * syllables) / letters_a_second


class Voice(QObject):
    """The text-to-speech voice, run in a worker process that is restarted if it hangs or crashes."""

    changed = Signal()  # its status, or it has fallen silent

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.status, self.language = VoiceStatus.OFF, ""
        self.is_busy = False
        self._process: WorkerProcess | None = None
        self._interrupted = Event()
        self._failures = 0
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._kill_on_timeout)
        self._watcher = FutureWatcher(self)
        self._watcher.finished.connect(self._on_job_finished)

    def start_engine(self, language: str) -> None:
        self.close()
        self.status, self.language, self._process = VoiceStatus.STARTING, language, WorkerProcess()
        self._executor = ThreadPoolExecutor(1, "voice")
        prepare = partial(engine.select_voice, system.current, language)
        self._start_job(lambda process: process.run(prepare), system.current.voice_start_seconds)

    def say(self, words: str, volume: float) -> None:
        """Speak a sentence. Call this only while the voice is ready and not busy."""
        self._interrupted = Event()
        limit = 2 * seconds_for(words) + PATIENCE_SECONDS
        self._start_job(partial(_speak_and_wait, words, volume, self._interrupted), limit)

    def interrupt(self) -> None:
        # Where the end of a sentence is only estimated, the voice may still be at it.
        may_overrun = not (system.current.voice_reports_end or self._interrupted.is_set())
        self._interrupted.set()
        if may_overrun and self.status is VoiceStatus.READY and not self.is_busy:
            self._start_job(_stop_speaking, PATIENCE_SECONDS)

    def close(self) -> None:
        process, self._process = self._process, None
        self.status, self.language, self.is_busy = VoiceStatus.OFF, "", False
        self._watchdog.stop()
        self._watcher.clear()
        self.interrupt()
        if process:
            # A process that is simply killed leaves its sentence with the system, which talks on.
            deadline = Timer(CLOSE_SECONDS, process.kill)
            deadline.start()
            self._executor.submit(process.close).add_done_callback(lambda _: deadline.cancel())
            self._executor.shutdown(wait=False)

    def _start_job(self, job: Callable[[WorkerProcess], bool], seconds: float) -> None:
        assert self._process
        self.is_busy = True
        self._watchdog.start(round(1000 * seconds))
        self._future = self._executor.submit(job, self._process)
        self._watcher.watch(self._future)

    def _kill_on_timeout(self) -> None:
        if self._process:
            self._process.kill()

    def _on_job_finished(self) -> None:
        self._watchdog.stop()
        self.is_busy = False
        try:
            has_voice = self._future.result()
        except (JobFailedError, WorkerLostError):
            _log.warning("The voice has stopped answering")
            self._failures += 1
            if self._failures < MOST_FAILURES:
                self.start_engine(self.language)
            else:
                self.status = VoiceStatus.MISSING
        else:
            if self.status is VoiceStatus.READY:
                self._failures = 0
            self.status = VoiceStatus.READY if has_voice else VoiceStatus.MISSING
        self.changed.emit()


def _speak_and_wait(words: str, volume: float, interrupted: Event, process: WorkerProcess) -> bool:
    process.run(partial(engine.speak, words, volume))
    start = time.monotonic()
    while not interrupted.is_set():
        is_speaking, seconds = process.run(engine.poll), time.monotonic() - start
        if not is_speaking and seconds > (seconds_for(words) if is_speaking is None else BEGIN_SECONDS):
            return True
    return _stop_speaking(process)


def _stop_speaking(process: WorkerProcess) -> bool:
    process.run(engine.stop)
    return True
