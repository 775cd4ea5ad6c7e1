"""Estimates each seat's chance of winning at the start of a round, and a team's at any time."""

import math
from functools import lru_cache

from mdapp.core.seats import Level
from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS

# The log-odds for each of `features`, fitted on self-play by `python -m tests.benchmarks.chances --fit`.
WEIGHTS = (-0.49, -0.46, -1.08, 3.8, 0.66)
# By the number of secret witches, the points that a team of three of each level gives Old Baraz in a round.
_ROUND_PRICES = {
    2: {Level.RANDOM: 100, Level.EASY: 3.5, Level.MEDIUM: 2.8, Level.HARD: 2.5, Level.EXPERT: 1.9},
    3: {Level.RANDOM: 100, Level.EASY: 9, Level.MEDIUM: 4.8, Level.HARD: 3.4, Level.EXPERT: 2.25},
}
_PRICE_PER_PLAYER = 0.06  # the share that each further player adds, as the hands get smaller
_PRICE_SPREAD = 0.55  # how far the price strays, in the scale of a logistic curve for each root of a point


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


def round_price(secrets: int, level: Level, team_size: int) -> float:
    """Return the points that a team can expect to give Old Baraz in a round."""
    return _ROUND_PRICES[secrets][level] * (1 + _PRICE_PER_PLAYER * (team_size - 3))


def team_win_chance(need: float, price: float) -> float:
    """Return a team's chance when Old Baraz needs so many points, and can expect `price` before it wins."""
    if need <= 0 or not price:
        return float(need > 0)
    return 1 / (1 + math.exp((price - need + 0.5) / (_PRICE_SPREAD * math.sqrt(price))))


def _relative_win_odds(need: int, *, is_master: bool) -> float:
    return math.exp(sum(map(math.prod, zip(WEIGHTS, features(need, is_master), strict=True))))
