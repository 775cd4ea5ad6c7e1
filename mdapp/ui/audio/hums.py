"""The mixer's hums: loops whose volume and pitch follow the game."""

import math
from collections.abc import Mapping

from mdapp.ui.audio.channels import Channels
from mdapp.ui.audio.device import to_sdl_volume
from mdapp.ui.audio.requests import SoundRequest
from mdapp.ui.audio.takes import takes_of
from mdapp.ui.sdl import mix

STEPS_AN_OCTAVE = 24  # SDL_mixer cannot change a pitch, so a hum glides by crossfading from step to step
CROSSFADE_MS = 120


class HumPlayer:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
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
            if name not in self._playing:
                step = _pitch_step(hum.pitch)
                pitch = 2 ** (step / STEPS_AN_OCTAVE)
                started = self._channels.loop(takes_of(hum.name)[0], hum.volume, pitch, CROSSFADE_MS)
                if started is not None:
                    self._playing[name] = started, step
        return bool(self._playing)


def _pitch_step(pitch: float) -> int:
    return round(STEPS_AN_OCTAVE * math.log2(pitch))
