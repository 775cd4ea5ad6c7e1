"""Plays sound effects and looping hums. All of this needs the open device."""

import io
import math
import wave
from collections.abc import Mapping
from functools import cache

from mdapp.ui.audio.device import to_sdl_volume
from mdapp.ui.audio.requests import SoundRequest
from mdapp.ui.resources import RESOURCES
from mdapp.ui.sdl import last_error, mix, sdl2

STEPS_AN_OCTAVE = 24  # SDL_mixer cannot change a pitch, so each step is a sound of its own
CROSSFADE_MS = 120


def play_effect(effect: SoundRequest) -> None:
    if (channel := _free_channel(effect.volume)) >= 0:
        mix.Mix_PlayChannel(channel, _load_pitched_sound(effect.name, _pitch_step(effect.pitch)), 0)


class HumPlayer:
    def __init__(self) -> None:
        self._playing: dict[str, tuple[int, int]] = {}  # each hum's channel, and the step of its pitch

    def update(self, hums: Mapping[str, SoundRequest]) -> bool:
        """Start, stop or crossfade the playing hums to match these. True while any is playing."""
        for name, (channel, step) in list(self._playing.items()):
            if mix.Mix_FadingChannel(channel):
                continue
            if name in hums and _pitch_step(hums[name].pitch) == step:
                mix.Mix_Volume(channel, to_sdl_volume(hums[name].volume))
                continue
            del self._playing[name]
            if not mix.Mix_FadeOutChannel(channel, CROSSFADE_MS):
                mix.Mix_HaltChannel(channel)  # a silent one is not faded
        for name, hum in hums.items():
            if name not in self._playing and (channel := _free_channel(hum.volume)) >= 0:
                step = _pitch_step(hum.pitch)
                self._playing[name] = channel, step
                mix.Mix_FadeInChannel(channel, _load_pitched_sound(hum.name, step), -1, CROSSFADE_MS)
        return bool(self._playing)


def _free_channel(volume: float) -> int:
    """Return a free channel that has been set to this volume, or -1 if all are busy."""
    channel: int = mix.Mix_GroupAvailable(-1)
    if channel >= 0:
        mix.Mix_Volume(channel, to_sdl_volume(volume))
    return channel


def _pitch_step(pitch: float) -> int:
    return round(STEPS_AN_OCTAVE * math.log2(pitch))


@cache
def _load_pitched_sound(name: str, step: int) -> object:
    """Load a sound and shift its pitch by changing its sample rate, which SDL converts to the device's."""
    pitched = io.BytesIO()
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as source, wave.open(pitched, "wb") as target:
        target.setparams(source.getparams())
        target.setframerate(source.getframerate() * 2 ** (step / STEPS_AN_OCTAVE))
        target.writeframes(source.readframes(source.getnframes()))
    data = pitched.getvalue()
    if chunk := mix.Mix_LoadWAV_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1):
        return chunk
    raise last_error()
