"""The numbers of Fit them all, the co-operative game. Records depend on them."""

from typing import NamedTuple

from mdapp.core.together import Difficulty

CANDLES = 3


class Task(NamedTuple):
    """What a level asks of a team of any size: to fit `goal` magnets into a string of this width."""

    goal: int
    string_mm: float


# Tuned with `mdapp simulate`. A few millimetres change a team's chances a lot.
TASKS = {
    Difficulty.EASY: Task(18, 345.0),
    Difficulty.MEDIUM: Task(20, 318.0),
    Difficulty.HARD: Task(20, 276.0),
}
