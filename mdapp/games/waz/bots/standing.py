"""Each seat's chance of winning at the start of a round."""

import math
from functools import lru_cache

# Log-odds by the points still needed, from 1 up, fitted on self-play (tests/benchmarks/chances.py).
SEEKER = tuple(-1.3 * math.sqrt(need) for need in range(1, 22))
MASTER = tuple(-1.3 * math.sqrt(max(0, need - 3)) for need in range(1, 22))


@lru_cache(maxsize=4096)
def outlook(needs: tuple[int, ...], master: int, is_permanent: bool) -> tuple[float, ...]:
    if min(needs) <= 0:
        return tuple(float(need <= 0) for need in needs)
    odds = [math.exp(SEEKER[need - 1]) for need in needs]
    # A permanent Master scores in every round, while the others share the right guesses out.
    need = math.ceil(needs[master] / (len(needs) - 1)) if is_permanent else needs[master]
    odds[master] = math.exp(MASTER[need - 1])
    total = sum(odds)
    return tuple(part / total for part in odds)
