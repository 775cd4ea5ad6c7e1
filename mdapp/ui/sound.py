"""Sound effects. Whatever goes wrong with the audio device, play goes on in silence."""

import logging
import threading
from dataclasses import dataclass

from mdapp.ui.preferences import Preferences

_log = logging.getLogger(__name__)


@dataclass
class Voice:
    """One sound being played. The mixer moves `position` on."""

    name: str
    volume: float
    pitch: float
    looped: bool = False
    position: float = 0


class Sound:
    """Sounds are named by their file in `resources/sounds`. Nothing here ever waits for the device."""

    def __init__(self, preferences: Preferences, *, audible: bool = True) -> None:
        self._preferences = preferences
        self._audible = audible
        self._drones: dict[str, Voice] = {}
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._voices: list[Voice] = []
        self.wanted = threading.Event()
        self.closed = threading.Event()

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if loudness := self._loudness(volume):
            self._add(Voice(name, loudness, pitch))

    def drone(self, channel: str, volume: float, pitch: float = 1) -> None:
        """Keep a hum going on a channel of its own, or with no volume end it."""
        voice = self._drones.get(channel)
        if not (loudness := self._loudness(volume)):
            if voice:
                self.remove(self._drones.pop(channel))
        elif voice:
            voice.volume, voice.pitch = loudness, pitch
        else:
            self._drones[channel] = Voice("hum", loudness, pitch, looped=True)
            self._add(self._drones[channel])

    def hush(self) -> None:
        for channel in list(self._drones):
            self.drone(channel, 0)

    def close(self) -> None:
        with self._lock:
            self._audible = False
            self.closed.set()
            self.wanted.set()
        if self._thread:
            self._thread.join(timeout=1)

    def voices(self) -> list[Voice]:
        with self._lock:
            return list(self._voices)

    def is_wanted(self) -> bool:
        """True if anything has been played since the last call, or still is."""
        with self._lock:
            was_wanted = self.wanted.is_set()
            if not self._voices and not self.closed.is_set():
                self.wanted.clear()
            return was_wanted

    def drop_voices(self) -> None:
        with self._lock:
            self._voices = [voice for voice in self._voices if voice.looped]
        self.is_wanted()

    def remove(self, voice: Voice) -> None:
        with self._lock:
            self._voices = [other for other in self._voices if other is not voice]

    def _loudness(self, volume: float) -> float:
        settings = self._preferences.now
        return volume * settings.volume**2 if self._audible and not settings.muted else 0

    def _add(self, voice: Voice) -> None:
        with self._lock:
            self._voices.append(voice)
            self.wanted.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        try:
            from mdapp.ui.mixer import serve

            serve(self)
        except Exception as error:  # no library
            _log.info("Playing without sound: %s", error)
            self._audible = False
