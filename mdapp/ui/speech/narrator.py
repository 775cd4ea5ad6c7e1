"""Everything that is spoken goes through here, in order. A table waits for it, unless a press skips it."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from mdapp.core.phrases import phrase
from mdapp.core.seats import Seat
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.cues import Cue, CueMemory
from mdapp.ui.speech.voice import Voice, VoiceStatus, seconds_for

GREETING = phrase("Speech", "Hello! Point at anything, and I'll read it to you.")
OVERRUN_SECONDS = 2  # for which a voice may overrun before the game goes on without it
READER_LAG = 0.4  # seconds, for the name of whatever has the focus
_UNSPOKEN = str.maketrans("", "", "\0\u2068\u2069")


class SpeechKind(Enum):
    EVENT = auto()  # it waits its turn
    PROMPT = auto()  # the same, but a newer one replaces it
    ANSWER = auto()  # to a press: it comes at once, and nothing waits for it
    HOVER = auto()  # it gives way to everything


@dataclass(frozen=True)
class Announcement:
    screen_reader_text: str
    spoken_text: str  # to the whole room
    kind: SpeechKind


class Narrator(QObject):
    """Queues announcements, and sends them to the screen reader and to the voice that reads aloud."""

    changed = Signal()  # the voice has begun, ended or changed its status

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.now: Callable[[], float] = time.monotonic
        self.voice = Voice(self)
        self.is_using_keys = False
        self.is_private = False  # one player has the board to themselves, so it is not read aloud
        self.cues = CueMemory()  # each table starts a new one
        self._preferences = preferences
        self._has_little_one = self._is_for_little_one = False
        self._pending: list[Announcement] = []
        self._for_voice: deque[Announcement] = deque()
        self._spoken: Announcement | None = None
        self._unheard_prompt: Announcement | None = None  # still valid, but the voice was off for it
        self._reader_until = self._voice_until = 0.0
        # After the focus has moved, since that makes a screen reader drop whatever it was about to say.
        self._flush = QTimer(self, singleShot=True, interval=0)
        self._flush.timeout.connect(self._dispatch_pending)
        self.voice.changed.connect(self._speak_next)

    @property
    def is_speaking(self) -> bool:
        """True while speech that the game should wait for is playing or queued."""
        is_due = any(line.kind in (SpeechKind.EVENT, SpeechKind.PROMPT) for line in self._pending)
        is_heard = self._waits_for_screen_reader or self.voice.status is VoiceStatus.READY
        return (is_due and is_heard) or self.now() < max(self._reader_until, self._voice_until)

    def apply_settings(self) -> None:
        is_wanted = self._preferences.current.read_aloud or self._has_little_one
        language = QLocale().name() if is_wanted else ""
        if language != self.voice.language:
            self._for_voice.clear()
            self._voice_until = 0
            self.voice.start_engine(language) if language else self.voice.close()
            self.changed.emit()
        if self._preferences.current.muted:
            self.silence()
        elif self._unheard_prompt:
            self._flush.start()

    def set_little_one(self, *, is_seated: bool, is_listening: bool) -> None:
        """Keep the voice ready while a little one is at the table, and have it speak while they listen."""
        self._is_for_little_one = is_seated and is_listening
        if is_seated != self._has_little_one:
            self._has_little_one = is_seated
            self.apply_settings()

    def announce(self, told: str, aloud: str | None = None, kind: SpeechKind = SpeechKind.EVENT) -> None:
        """Tell a screen reader, and have the voice say the same unless `aloud` gives other words or none."""
        aloud = told if aloud is None else aloud
        is_off = self.voice.status is VoiceStatus.OFF or not self._is_voice_on
        if kind in (SpeechKind.EVENT, SpeechKind.PROMPT):
            is_unheard = is_off and aloud and kind is SpeechKind.PROMPT
            self._unheard_prompt = Announcement("", aloud, kind) if is_unheard else None
        line = Announcement(told if QAccessible.isActive() else "", "" if is_off else aloud, kind)
        if kind in (SpeechKind.PROMPT, SpeechKind.ANSWER):
            self._pending = [each for each in self._pending if each.kind is not kind]
        if line.screen_reader_text or line.spoken_text:
            self._pending.append(line)
            self._flush.start()

    def prompt(self, told: str, cue: Cue, listener: Seat | None) -> None:
        """Tell a screen reader a prompt, and have the voice say its cue."""
        is_heard = self._is_voice_on and self.voice.status is not VoiceStatus.OFF
        self.announce(told, self.cues.take_words(cue, listener) if is_heard else cue.first, SpeechKind.PROMPT)

    def read_hovered(self, words: str) -> None:
        """Have the voice name what is pointed at. A screen reader finds the name by itself."""
        if words and not self.is_private:
            self.announce("", words, SpeechKind.HOVER)

    def skip(self) -> None:
        """Drop the speech that is left, and stop waiting for the screen reader."""
        self._reader_until = 0
        self.silence()

    def silence(self) -> None:
        """Stop the voice at once, and drop what it had yet to say."""
        self._for_voice.clear()
        self._voice_until = 0
        self.voice.interrupt()

    def close(self) -> None:
        self._pending.clear()
        self.voice.close()

    @property
    def _is_voice_on(self) -> bool:
        settings = self._preferences.current
        return (settings.read_aloud or self._is_for_little_one) and not settings.muted

    @property
    def _waits_for_screen_reader(self) -> bool:
        """True if the game waits for a screen reader. Never by mouse: other programs enable accessibility."""
        return bool(QAccessible.isActive() and self.is_using_keys and self._preferences.current.reader_pace)

    def _dispatch_pending(self) -> None:
        lines, self._pending = self._pending, []
        for line in lines:
            if line.screen_reader_text:
                self._send_to_screen_reader(line)
            if line.spoken_text and self.voice.status in (VoiceStatus.STARTING, VoiceStatus.READY):
                self._queue_for_voice(line)
        self._speak_next()

    def _send_to_screen_reader(self, line: Announcement) -> None:
        # From the focus: Orca takes a quick run of announcements from anywhere else for noise.
        event = QAccessibleAnnouncementEvent(QApplication.focusWidget() or self, line.screen_reader_text)
        if line.kind is SpeechKind.ANSWER:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
        if self._waits_for_screen_reader and line.kind is not SpeechKind.ANSWER:
            seconds = seconds_for(line.screen_reader_text, self._preferences.current.reader_pace)
            self._reader_until = max(self._reader_until, self.now() + READER_LAG) + seconds

    def _queue_for_voice(self, line: Announcement) -> None:
        outdated = {SpeechKind.HOVER, line.kind} - {SpeechKind.EVENT}
        self._for_voice = deque(each for each in self._for_voice if each.kind not in outdated)
        self._for_voice.append(line)
        if self._spoken and self._spoken.kind in outdated:
            self.voice.interrupt()

    def _speak_next(self) -> None:
        voice, settings = self.voice, self._preferences.current
        if not voice.is_busy:
            self._spoken = None
            if voice.status is not VoiceStatus.READY or settings.muted:
                self._for_voice.clear()
            elif self._for_voice:
                self._spoken = self._for_voice.popleft()
            elif self._is_voice_on and not self._pending:
                self._spoken, self._unheard_prompt = self._unheard_prompt, None
            if self._spoken:
                voice.say(self._spoken.spoken_text.translate(_UNSPOKEN), settings.voice_volume)
        unfinished = (self._spoken, *self._for_voice)
        lines = [line for line in unfinished if line and line.kind is not SpeechKind.HOVER]
        is_heard = lines and voice.status is VoiceStatus.READY
        seconds = sum(seconds_for(line.spoken_text) for line in lines) + OVERRUN_SECONDS
        self._voice_until = self.now() + seconds if is_heard else 0
        self.changed.emit()
