"""The window's side of the sound. Nothing here waits, and without a device play goes on in silence."""

import logging
from threading import Thread

from mdapp.ui.audio.playlist import Playlist, Tone
from mdapp.ui.preferences import Preferences

UNDER_SPEECH = 0.3  # of the music's volume


class Sound:
    def __init__(self, preferences: Preferences, *, audible: bool = True) -> None:
        self.playlist = Playlist()
        self._preferences, self._audible = preferences, audible
        self._has_focus, self._is_ducked = True, False
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        preferences.changed.connect(self._set_music_volume)

    def start(self) -> None:
        """Load the mixer, if no effect has done so yet."""
        if self._audible and self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self.playlist.is_closed = True
        self.playlist.changed.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if loudness := self._loudness(volume):
            self.playlist.effects.append(Tone(name, loudness, pitch))
            self.playlist.changed.set()
            self.start()

    def drone(self, name: str, volume: float, pitch: float = 1) -> None:
        """Keep the hum of this name going, or with no volume end it."""
        if loudness := self._loudness(volume):
            self.playlist.hums[name] = Tone("hum", loudness, pitch)
            self.playlist.changed.set()
        else:
            self.playlist.hums.pop(name, None)

    def hush(self) -> None:
        self.playlist.hums.clear()

    def play_music(self, piece: str) -> None:
        """Loop a piece. With no name, there is no music."""
        if piece != self.playlist.piece:
            self.playlist.piece, self.playlist.fanfare = piece, ""
            self._set_music_volume()

    def play_fanfare(self, piece: str) -> bool:
        """Play a piece once, before the loop goes on. False if the music is off."""
        self.playlist.fanfare = piece
        self._set_music_volume()
        return bool(self.playlist.music_volume)

    def duck_music(self, is_ducked: bool) -> None:
        """Turn the music down while the voice speaks."""
        self._is_ducked = is_ducked
        self._set_music_volume()

    def set_focus(self, has_focus: bool) -> None:
        """The music plays only while the window has the focus."""
        self._has_focus = has_focus
        self._set_music_volume()

    def _set_music_volume(self) -> None:
        playlist, settings = self.playlist, self._preferences.now
        if playlist.piece and settings.music and self._has_focus and not settings.muted:
            playlist.music_volume = settings.music_volume**2 * (UNDER_SPEECH if self._is_ducked else 1)
        else:
            playlist.music_volume, playlist.fanfare = 0, ""
        playlist.changed.set()

    def _loudness(self, volume: float) -> float:
        settings = self._preferences.now
        return 0 if settings.muted else volume * settings.volume**2

    def _serve(self) -> None:
        try:
            from mdapp.ui.audio.mixer import Mixer

            Mixer(self.playlist).serve()
        except Exception as error:  # no library, or a file is missing
            logging.getLogger(__name__).warning("No sound: %r", error)
