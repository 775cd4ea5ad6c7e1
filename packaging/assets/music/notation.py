"""A small notation for scores.

`E5:1.5 C5:.5 A4 | r A3+C4:2` is two bars. A note lasts one beat unless a length follows the colon,
`r` is a rest and `+` joins the notes of a chord. C4 is middle C.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(IntEnum):
    """General MIDI programs, counted from 0."""

    CELESTA = 8
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    SLOW_STRINGS = 49
    TRUMPET = 56
    HORN = 60
    CLARINET = 71
    FLUTE = 73


@dataclass(frozen=True)
class Note:
    start: float  # in beats, as is the length
    length: float
    key: int


@dataclass(frozen=True)
class Part:
    """One instrument's score in a piece of music, and how it is mixed."""

    instrument: Instrument
    score: str
    decibels: float  # against the other parts, while it plays
    pan: float = 0.0  # -1 is left, 1 is right
    velocity: int = 64  # chooses the timbre only, since each part is levelled afterwards
    sustain_beats: float = 0.0  # beats for which a plucked or struck note outlasts its written length


@dataclass(frozen=True)
class MusicPiece:
    tempo: float
    metre: int
    bars: int
    parts: tuple[Part, ...]
    loops: bool = True

    @property
    def duration_seconds(self) -> float:
        return self.bars * self.metre * 60 / self.tempo

    def parse_notes(self, part: Part) -> Iterator[Note]:
        bars = part.score.split("|")
        if len(bars) != self.bars:
            raise ValueError(f"{part.instrument.name} has {len(bars)} bars, not {self.bars}")
        for number, bar in enumerate(bars):
            beat = 0.0
            for word in bar.split():
                names, _, written = word.partition(":")
                length = float(written or 1)
                if names != "r":
                    for name in names.split("+"):
                        yield Note(number * self.metre + beat, length, key(name))
                beat += length
            if beat != self.metre:
                raise ValueError(f"Bar {number + 1} of {part.instrument.name} has {beat} beats")


def key(name: str) -> int:
    """Return the MIDI number of a note such as G#4."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note")
    return STEPS[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]] + 12 * (int(match[3]) + 1)


def joined(*phrases: str) -> str:
    return " | ".join(phrases)


def silent(bars: int, metre: int) -> str:
    return joined(*[f"r:{metre}"] * bars)
