"""What the replay asks of the thinking process, a little at a time.

The match comes ready pickled: to pack and unpack it for each question would cost more than the answers.
"""

import pickle
import time
from functools import lru_cache
from random import Random

from mdapp.core.match import Match
from mdapp.core.review import Chances, chances_of
from mdapp.core.seats import Level

PORTION_SECONDS = 0.15
HINTS = 3


def portion_after(pickled: bytes, known: int) -> list[Chances]:
    """The chances after at least one more move."""
    rest = chances_of(_unpickle(pickled), known)
    until = time.monotonic() + PORTION_SECONDS
    portion = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        portion.append(chances)
    return portion


def is_as_hinted(pickled: bytes, index: int) -> bool:
    """True if a hint could have given this move. It settles ties by whim, so a few are asked for."""
    match = _unpickle(pickled)
    before, played = match.fork(index), match.history[index]
    if before.chance(Random(0)):
        return False
    sight = before.sight(played.seat)
    return any(match.game.advise(sight, Level.EXPERT, seed).move == played.move for seed in range(HINTS))


@lru_cache(maxsize=1)
def _unpickle(pickled: bytes) -> Match:
    match: Match = pickle.loads(pickled)
    return match
