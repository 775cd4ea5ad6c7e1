"""Which magnets are which after a move, as a record lists only where they came to rest."""

import math
from collections.abc import Sequence

from mdapp.physics.magnet import Magnet

_OTHER_SIZE = 1e12  # worse than any squared distance


def surviving_indices(magnets: Sequence[Magnet], rest: Sequence[Magnet]) -> tuple[int, ...]:
    """Return the indices of the `magnets` that became `rest`: those that fit it best, in the same order."""
    # By the number of magnets passed over so far, the least misfit and the indices that give it.
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())] * (len(magnets) - len(rest) + 1)
    for place, resting in enumerate(rest):
        least: tuple[float, tuple[int, ...]] = (math.inf, ())
        for passed, (misfit, indices) in enumerate(best):
            magnet = magnets[place + passed]
            way = magnet.distance(resting) ** 2 if magnet.size == resting.size else _OTHER_SIZE
            best[passed] = least = min(least, (misfit + way, (*indices, place + passed)))
    return best[-1][1]
