"""Estimates each seat's chance of winning at the start of a round."""

import math
from functools import lru_cache

from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS

# The log-odds for each of `features`, fitted on self-play by `python -m tests.benchmarks.chances --fit`.
WEIGHTS = (-0.49, -0.46, -1.08, 3.8, 0.66)


def features(need: int, is_master: bool) -> tuple[float, ...]:
    """Return a seat's inputs to the win model. A guesser scores in fives, the Master in ones and twos."""
    if is_master:
        return 0, 0, math.sqrt(need), 1 / need, 1
    return math.sqrt(need), math.ceil(need / RIGHT_GUESS_POINTS), 0, 0, 0


@lru_cache(maxsize=4096)
def estimate_win_chances(needs: tuple[int, ...], master: int, is_permanent: bool) -> tuple[float, ...]:
    """Return each seat's chance of winning, from the points that each still `needs`."""
    if min(needs) <= 0:
        return tuple(float(need <= 0) for need in needs)
    odds = [_relative_win_odds(need, is_master=False) for need in needs]
    # A permanent Master scores in every round, while the others share the right guesses out.
    need = math.ceil(needs[master] / (len(needs) - 1)) if is_permanent else needs[master]
    odds[master] = _relative_win_odds(need, is_master=True)
    total = sum(odds)
    return tuple(part / total for part in odds)


def _relative_win_odds(need: int, *, is_master: bool) -> float:
    return math.exp(sum(map(math.prod, zip(WEIGHTS, features(need, is_master), strict=True))))
