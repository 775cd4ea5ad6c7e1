"""The mixer's music: one piece at a time, faded in and out."""

import os
import time
from functools import cache

from mdapp.ui.audio.device import to_sdl_volume
from mdapp.ui.audio.requests import AudioRequests
from mdapp.ui.resources import RESOURCES
from mdapp.ui.sdl import last_error, mix

FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.6, 0.3
IMPACT_VOLUME, IMPACT_SECONDS = 0.25, 1.0  # what an impact leaves of the music, and when all of it is back


class MusicPlayer:
    def __init__(self, requests: AudioRequests) -> None:
        self._requests = requests
        self._playing, self._level = "", 0.0
        self._positions: dict[str, float] = {}  # in seconds, of a loop that is to go on where it stopped

    def advance(self, seconds: float) -> bool:
        """Fade toward the requested music and volume. True while there is more fading to do."""
        requests = self._requests
        if self._playing and not mix.Mix_PlayingMusic():  # a fanfare has ended
            requests.fanfare = self._playing = ""
        is_ducked = self._impact_gain() < 1
        piece, volume = requests.fanfare or requests.music, requests.music_volume
        if piece and volume and not self._playing:
            self._playing, is_loop = piece, piece != requests.fanfare
            self._set_volume(0 if is_loop else volume)
            position = self._positions.pop(piece, 0.0)
            mix.Mix_FadeInMusicPos(_load_music(piece), -1 if is_loop else 1, 0, position)
        target = volume if piece == self._playing else 0
        reach = max(self._level, target, 0.2) * seconds
        lowest, highest = self._level - reach / FADE_OUT_SECONDS, self._level + reach / FADE_IN_SECONDS
        level = min(max(target, lowest), highest)
        self._set_volume(level)
        if self._playing and not level and not target:
            self.stop()
            return True
        return level != target or is_ducked

    def stop(self) -> None:
        if self._playing and self._playing == self._requests.music:
            self._positions = {self._playing: mix.Mix_GetMusicPosition(_load_music(self._playing))}
        mix.Mix_HaltMusic()
        self._playing, self._level = "", 0

    def _set_volume(self, level: float) -> None:
        self._level = level
        mix.Mix_VolumeMusic(to_sdl_volume(level * self._impact_gain()))

    def _impact_gain(self) -> float:
        recovered = min((time.monotonic() - self._requests.last_impact) / IMPACT_SECONDS, 1)
        return 1 - (1 - IMPACT_VOLUME) * (1 - recovered**2)


@cache
def _load_music(piece: str) -> object:
    """Open a music file, which is decoded as it plays."""
    if music := mix.Mix_LoadMUS(os.fsencode(RESOURCES / "music" / f"{piece}.ogg")):
        return music
    raise last_error()
