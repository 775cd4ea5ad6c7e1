"""Chooses how a sound is played this time, so that it never comes twice alike."""

from functools import cache
from pathlib import Path
from random import Random

from mdapp.ui.resources import RESOURCES

PITCH_SPREAD = 0.04  # either way: two thirds of a semitone
# Notes, which must agree with the music and with each other, and what is played as a rising scale.
IN_TUNE = {
    "bell",
    "boing",
    "cheer",
    "hop",
    "hum",
    "oops",
    "point",
    "refuse",
    "reveal",
    "soar",
    "twinkle",
    "win",
}


class TakePicker:
    """Picks takes and pitches by a chance of its own, which knows nothing of the game."""

    def __init__(self) -> None:
        self._random = Random()
        self._last: dict[str, Path] = {}

    def next_take(self, name: str) -> Path:
        """Return any take of a sound but the one that was played last, unless that is the only one."""
        takes = takes_of(name)
        self._last[name] = self._random.choice(
            [take for take in takes if take != self._last.get(name)] or takes
        )
        return self._last[name]

    def vary_pitch(self, name: str, pitch: float) -> float:
        return pitch if name in IN_TUNE else pitch * (1 + self._random.uniform(-PITCH_SPREAD, PITCH_SPREAD))


@cache
def takes_of(name: str) -> list[Path]:
    if takes := sorted((RESOURCES / "sounds").glob(f"{name}-*.wav")):
        return takes
    raise FileNotFoundError(f"There is no sound called {name}.")
