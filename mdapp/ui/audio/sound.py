"""The window's side of the sound. Nothing here waits, and without a device play goes on in silence."""

import logging
import time
from threading import Thread

from mdapp.ui.audio.requests import AudioRequests, SoundRequest
from mdapp.ui.preferences import Preferences

DUCKED_VOLUME = 0.3  # of the music's volume


class SoundPlayer:
    def __init__(self, preferences: Preferences, *, audible: bool = True) -> None:
        self.requests = AudioRequests()
        self._preferences, self._audible = preferences, audible
        self._has_focus, self._is_ducked = True, False
        self._thread = Thread(target=self._run_mixer, name="sound", daemon=True)
        preferences.changed.connect(self._update_music_volume)

    def start(self) -> None:
        """Start the mixer's thread, if no effect has done so yet."""
        if self._audible and self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self.requests.is_closed = True
        self.requests.changed.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def play(self, name: str, volume: float = 1, pitch: float = 1, pan: float = 0) -> None:
        """Play one of a sound's takes. `pan` runs from -1 on the left to 1 on the right."""
        if loudness := self._effective_volume(volume):
            self.requests.effects.append(SoundRequest(name, loudness, pitch, pan))
            self.requests.changed.set()
            self.start()

    def set_hum(self, name: str, volume: float, pitch: float = 1) -> None:
        """Start or adjust the looping hum of this name. A volume of 0 stops it."""
        if loudness := self._effective_volume(volume):
            self.requests.hums[name] = SoundRequest("hum", loudness, pitch)
            self.requests.changed.set()
        else:
            self.requests.hums.pop(name, None)

    def stop_hums(self) -> None:
        self.requests.hums.clear()

    def play_music(self, piece: str) -> None:
        """Loop a piece of music. An empty name stops the music."""
        if piece != self.requests.music:
            self.requests.music, self.requests.fanfare = piece, ""
            self._update_music_volume()

    def play_fanfare(self, piece: str) -> bool:
        """Play a short piece of music once, before the loop goes on. False if the music is off."""
        self.requests.fanfare = piece
        self._update_music_volume()
        return bool(self.requests.music_volume)

    def duck_music(self, is_ducked: bool) -> None:
        self._is_ducked = is_ducked
        self._update_music_volume()

    def duck_for_impact(self) -> None:
        """Dip the music at once. It comes back by itself within a second."""
        self.requests.last_impact = time.monotonic()
        self.requests.changed.set()

    def set_window_active(self, has_focus: bool) -> None:
        """Note whether the window has the focus, as the music plays only while it does."""
        self._has_focus = has_focus
        self._update_music_volume()

    def _update_music_volume(self) -> None:
        requests, settings = self.requests, self._preferences.current
        if requests.music and settings.music and self._has_focus and not settings.muted:
            requests.music_volume = settings.music_volume**2 * (DUCKED_VOLUME if self._is_ducked else 1)
        else:
            requests.music_volume, requests.fanfare = 0, ""
        requests.changed.set()

    def _effective_volume(self, volume: float) -> float:
        settings = self._preferences.current
        return 0 if settings.muted else volume * settings.volume**2

    def _run_mixer(self) -> None:
        try:
            from mdapp.ui.audio.mixer import Mixer

            Mixer(self.requests).run()
        except Exception as error:  # no library, or a file is missing
            logging.getLogger(__name__).warning("No sound: %r", error)
