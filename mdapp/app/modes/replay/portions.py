"""What the replay asks of the thinking process, a little at a time."""

import time
from random import Random

from mdapp.core.match import Match
from mdapp.core.review import Chances, chances_of
from mdapp.core.seats import Level

PORTION_SECONDS = 0.15
HINTS = 3


def portion_after(match: Match, known: int) -> list[Chances]:
    """The chances after at least one more move."""
    rest = chances_of(match, known)
    until = time.monotonic() + PORTION_SECONDS
    portion = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        portion.append(chances)
    return portion


def is_as_hinted(match: Match, index: int) -> bool:
    """True if a hint could have given this move. It settles ties by whim, so a few are asked for."""
    before, played = match.fork(index), match.history[index]
    if before.chance(Random(0)):
        return False
    sight = before.sight(played.seat)
    return any(match.game.advise(sight, Level.EXPERT, seed).move == played.move for seed in range(HINTS))
