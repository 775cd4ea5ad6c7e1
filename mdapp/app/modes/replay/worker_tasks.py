"""What the replay asks of the worker process, a little at a time."""

import pickle
import time
from collections.abc import Callable
from functools import cached_property, lru_cache
from random import Random

from mdapp.core.match import Match
from mdapp.core.review import Chances, win_chances_by_move
from mdapp.core.seats import Level

BATCH_SECONDS = 0.15
HINT_SAMPLES = 3


class PackedMatch:
    """A match that is pickled and unpickled only once, as that costs more than the answers.

    The pickling is left to the thread that sends the first task, since a long game would stall the window.
    """

    def __init__(self, match: Match) -> None:
        self.match = match

    def __reduce__(self) -> tuple[Callable[[bytes], "PackedMatch"], tuple[bytes]]:
        return _unpack, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self.match)


def next_chances_batch(packed: PackedMatch, known: int) -> list[Chances]:
    """Work out the win chances after the next few moves, and always after at least one."""
    rest = win_chances_by_move(packed.match, known)
    until = time.monotonic() + BATCH_SECONDS
    batch = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        batch.append(chances)
    return batch


def is_hint_move(packed: PackedMatch, index: int) -> bool:
    """True if a hint could have given this move. Hints break ties at random, so a few are asked for."""
    match = packed.match
    before, played = match.fork(index), match.history[index]
    if before.chance_move(Random(0)):
        return False
    observation = before.observation_for(played.seat)
    hints = (match.game.advise(observation, Level.EXPERT, seed) for seed in range(HINT_SAMPLES))
    return any(hint.move == played.move for hint in hints)


@lru_cache(maxsize=1)
def _unpack(pickled: bytes) -> PackedMatch:
    return PackedMatch(pickle.loads(pickled))
