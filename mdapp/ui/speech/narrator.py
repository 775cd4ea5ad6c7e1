"""Everything that is spoken goes through here, in order. A table waits for it, unless a press hurries it."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from mdapp.core.phrases import phrase
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.voice import Status, Voice, seconds_for

GREETING = phrase("Speech", "Hello! Point at anything, and I will read it to you.")
SLACK_SECONDS = 2  # for which a voice may overrun before the game goes on without it
READER_LAG = 0.4  # seconds, for the name of whatever has the focus
_UNSPOKEN = str.maketrans("", "", "\0\u2068\u2069")


class Kind(Enum):
    EVENT = auto()  # it waits its turn
    PROMPT = auto()  # the same, but a newer one replaces it
    ANSWER = auto()  # to a press: it comes at once, and nothing waits for it
    POINTED = auto()  # it gives way to everything


@dataclass(frozen=True)
class Line:
    told: str  # to a screen reader
    aloud: str  # to the whole room
    kind: Kind


class Narrator(QObject):
    changed = Signal()  # the voice has begun, ended or changed its status

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.now: Callable[[], float] = time.monotonic
        self.voice = Voice(self)
        self.is_by_keys = False
        self.is_private = False  # one player has the board to himself, so it is not read aloud
        self._preferences = preferences
        self._fresh: list[Line] = []
        self._for_voice: deque[Line] = deque()
        self._spoken: Line | None = None
        self._unheard_prompt: Line | None = None  # that still holds, and came while the voice was off
        self._reader_until = self._voice_until = 0.0
        # After the focus has moved, since that makes a screen reader drop whatever it was about to say.
        self._flush = QTimer(self, singleShot=True, interval=0)
        self._flush.timeout.connect(self._deliver)
        self.voice.changed.connect(self._speak_on)

    @property
    def is_speaking(self) -> bool:
        """Anything that is worth waiting for."""
        is_due = any(line.kind in (Kind.EVENT, Kind.PROMPT) for line in self._fresh)
        is_heard = self._is_reader_paced or self.voice.status is Status.READY
        return (is_due and is_heard) or self.now() < max(self._reader_until, self._voice_until)

    def follow_settings(self) -> None:
        language = QLocale().name().split("_")[0] if self._preferences.now.read_aloud else ""
        if language != self.voice.language:
            self._for_voice.clear()
            self._voice_until = 0
            self.voice.start(language) if language else self.voice.close()
            self.changed.emit()
        if self._preferences.now.muted:
            self.silence()
        elif self._unheard_prompt:
            self._flush.start()

    def announce(self, told: str, aloud: str | None = None, kind: Kind = Kind.EVENT) -> None:
        """Tell a screen reader, and have the voice say the same unless `aloud` gives other words or none."""
        aloud = told if aloud is None else aloud
        is_off = self.voice.status is Status.OFF or self._preferences.now.muted
        if kind in (Kind.EVENT, Kind.PROMPT):
            self._unheard_prompt = Line("", aloud, kind) if is_off and aloud and kind is Kind.PROMPT else None
        line = Line(told * QAccessible.isActive(), "" if is_off else aloud, kind)
        if kind in (Kind.PROMPT, Kind.ANSWER):
            self._fresh = [each for each in self._fresh if each.kind is not kind]
        if line.told or line.aloud:
            self._fresh.append(line)
            self._flush.start()

    def read_hovered(self, words: str) -> None:
        """Have the voice name what is pointed at. A screen reader finds the name by itself."""
        if words and not self.is_private:
            self.announce("", words, Kind.POINTED)

    def hurry(self) -> None:
        """Whatever has not been said yet is left unsaid."""
        self._reader_until = 0
        self.silence()

    def silence(self) -> None:
        """Stop the voice at once, and drop what it had yet to say."""
        self._for_voice.clear()
        self._voice_until = 0
        self.voice.interrupt()

    def close(self) -> None:
        self._fresh.clear()
        self.voice.close()

    @property
    def _is_reader_paced(self) -> bool:
        """Other programs switch accessibility on too, and must not slow a game that is played by mouse."""
        return bool(QAccessible.isActive() and self.is_by_keys and self._preferences.now.reader_pace)

    def _deliver(self) -> None:
        lines, self._fresh = self._fresh, []
        for line in lines:
            if line.told:
                self._tell(line)
            if line.aloud and self.voice.status in (Status.STARTING, Status.READY):
                self._queue(line)
        self._speak_on()

    def _tell(self, line: Line) -> None:
        # From the focus: Orca takes a quick run of announcements from anywhere else for noise.
        event = QAccessibleAnnouncementEvent(QApplication.focusWidget() or self, line.told)
        if line.kind is Kind.ANSWER:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
        if self._is_reader_paced and line.kind is not Kind.ANSWER:
            start = max(self._reader_until, self.now() + READER_LAG)
            self._reader_until = start + seconds_for(line.told, self._preferences.now.reader_pace)

    def _queue(self, line: Line) -> None:
        outdated = {Kind.POINTED, line.kind} - {Kind.EVENT}
        self._for_voice = deque(each for each in self._for_voice if each.kind not in outdated)
        self._for_voice.append(line)
        if self._spoken and self._spoken.kind in outdated:
            self.voice.interrupt()

    def _speak_on(self) -> None:
        voice, settings = self.voice, self._preferences.now
        if not voice.is_busy:
            self._spoken = None
            if voice.status is not Status.READY or settings.muted:
                self._for_voice.clear()
            elif self._for_voice:
                self._spoken = self._for_voice.popleft()
            elif not self._fresh:
                self._spoken, self._unheard_prompt = self._unheard_prompt, None
            if self._spoken:
                voice.say(self._spoken.aloud.translate(_UNSPOKEN), settings.voice_volume)
        lines = [line for line in (self._spoken, *self._for_voice) if line and line.kind is not Kind.POINTED]
        is_heard = lines and voice.status is Status.READY
        seconds = sum(seconds_for(line.aloud) for line in lines) + SLACK_SECONDS
        self._voice_until = self.now() + seconds if is_heard else 0
        self.changed.emit()
