"""What the replay asks of the worker process, a little at a time.

The match comes ready pickled: to pack and unpack it for each question would cost more than the answers.
"""

import pickle
import time
from functools import lru_cache
from random import Random

from mdapp.core.match import Match
from mdapp.core.review import Chances, win_chances_by_move
from mdapp.core.seats import Level

BATCH_SECONDS = 0.15
HINT_SAMPLES = 3


def next_chances_batch(pickled: bytes, known: int) -> list[Chances]:
    """Work out the win chances after the next few moves, and always after at least one."""
    rest = win_chances_by_move(_unpickle(pickled), known)
    until = time.monotonic() + BATCH_SECONDS
    batch = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        batch.append(chances)
    return batch


def is_hint_move(pickled: bytes, index: int) -> bool:
    """True if a hint could have given this move. Hints break ties at random, so a few are asked for."""
    match = _unpickle(pickled)
    before, played = match.fork(index), match.history[index]
    if before.chance_move(Random(0)):
        return False
    observation = before.observation_for(played.seat)
    hints = (match.game.advise(observation, Level.EXPERT, seed) for seed in range(HINT_SAMPLES))
    return any(hint.move == played.move for hint in hints)


@lru_cache(maxsize=1)
def _unpickle(pickled: bytes) -> Match:
    match: Match = pickle.loads(pickled)
    return match
