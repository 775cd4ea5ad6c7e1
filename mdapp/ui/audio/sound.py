"""Sound effects. Whatever goes wrong with the audio device, play goes on in silence."""

import logging
import threading

from mdapp.ui.audio.voices import Voice, Voices
from mdapp.ui.preferences import Preferences

_log = logging.getLogger(__name__)


class Sound(Voices):
    """Sounds are named by their file in `resources/sounds`. Nothing here ever waits for the device."""

    def __init__(self, preferences: Preferences, *, audible: bool = True) -> None:
        super().__init__()
        self._preferences = preferences
        self.audible = audible
        self._drones: dict[str, Voice] = {}
        self._thread: threading.Thread | None = None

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
        self.audible = False
        super().close()
        if self._thread:
            self._thread.join(timeout=1)

    def _loudness(self, volume: float) -> float:
        settings = self._preferences.now
        return volume * settings.volume**2 if self.audible and not settings.muted else 0

    def _add(self, voice: Voice) -> None:
        self.add(voice)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        try:
            from mdapp.ui.audio.mixer import serve

            serve(self)
        except Exception as error:  # no library
            _log.info("Playing without sound: %s", error)
            self.audible = False
