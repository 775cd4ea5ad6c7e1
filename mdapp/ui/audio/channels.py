"""The mixer's channels. A sound is in memory only while it plays. All of this needs the open device."""

import io
import wave
from pathlib import Path
from typing import NamedTuple

from mdapp.ui.audio.device import to_sdl_volume
from mdapp.ui.sdl import last_error, mix, sdl2

FAR_EAR = 0.35  # how much of a sound at one edge is left for the other ear
MOST_BYTES = 2**20  # 6 seconds of sounds at once, beyond which one more would not be heard


class _Chunk(NamedTuple):
    pointer: object
    size: int  # in bytes


class Channels:
    def __init__(self) -> None:
        self._chunks: dict[int, _Chunk] = {}  # by the channel that plays each

    def play(self, file: Path, volume: float, pitch: float, pan: float) -> None:
        if (channel := self._prepare(file, volume, pitch, pan)) is not None:
            mix.Mix_PlayChannel(channel, self._chunks[channel].pointer, 0)

    def loop(self, file: Path, volume: float, pitch: float, fade_ms: int) -> int | None:
        """Fade a loop in, and return its channel, or None if too much is playing."""
        if (channel := self._prepare(file, volume, pitch, 0)) is not None:
            mix.Mix_FadeInChannel(channel, self._chunks[channel].pointer, -1, fade_ms)
        return channel

    def free_finished(self) -> None:
        for channel in [channel for channel in self._chunks if not mix.Mix_Playing(channel)]:
            mix.Mix_FreeChunk(self._chunks.pop(channel).pointer)

    def stop(self) -> None:
        mix.Mix_HaltChannel(-1)
        self.free_finished()

    def _prepare(self, file: Path, volume: float, pitch: float, pan: float) -> int | None:
        """Load a sound for a free channel, and return that channel, or None if too much is playing."""
        channel: int = mix.Mix_GroupAvailable(-1)
        self.free_finished()  # only now, so that it is sure to include what this channel played last
        if channel < 0 or sum(chunk.size for chunk in self._chunks.values()) > MOST_BYTES:
            return None
        self._chunks[channel] = _load_pitched(file, pitch)
        mix.Mix_Volume(channel, to_sdl_volume(volume))
        # SDL_mixer drops the panning when the channel ends, so a later sound does not inherit it.
        mix.Mix_SetPanning(channel, _ear_level(pan), _ear_level(-pan))
        return channel


def _ear_level(distance: float) -> int:
    """Return the level, up to 255, for an ear when a sound is this far toward the other side."""
    return round(255 * (1 - (1 - FAR_EAR) * min(max(distance, 0), 1)))


def _load_pitched(file: Path, pitch: float) -> _Chunk:
    """Load a sound and shift its pitch by changing its sample rate, which SDL converts to the device's."""
    pitched = io.BytesIO()
    with wave.open(str(file)) as source, wave.open(pitched, "wb") as target:
        target.setparams(source.getparams())
        target.setframerate(source.getframerate() * pitch)
        target.writeframes(source.readframes(source.getnframes()))
    data = pitched.getvalue()
    if chunk := mix.Mix_LoadWAV_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1):
        return _Chunk(chunk, chunk.contents.alen)
    raise last_error()
