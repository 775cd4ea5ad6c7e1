"""The numbers of Fit them all, the co-operative game. Records depend on them."""

from typing import NamedTuple

from mdapp.core.together import Difficulty

CANDLES = 3


class Task(NamedTuple):
    """What a level asks of a team of any size: to fit `goal` magnets into a string of this width."""

    goal: int
    string_mm: float


# Found by `tests.benchmarks.fit_them_all`.
TASKS = {
    Difficulty.EASY: Task(16, 330.0),
    Difficulty.MEDIUM: Task(18, 310.0),
    Difficulty.HARD: Task(20, 270.0),
}
