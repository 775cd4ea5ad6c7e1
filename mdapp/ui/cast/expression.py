"""What a face shows."""

from enum import Enum, auto
from typing import NamedTuple


class Mood(Enum):
    WAITING = auto()
    THINKING = auto()
    TENSE = auto()  # with held breath, before a reveal
    DELIGHTED = auto()
    DISMAYED = auto()
    SMUG = auto()  # at another's slip


class Expression(NamedTuple):
    mood: Mood = Mood.WAITING
    gaze: tuple[float, float] = (0, 0)  # to the right and down, each from -1 to 1
    is_blinking: bool = False


AT_REST = Expression()
