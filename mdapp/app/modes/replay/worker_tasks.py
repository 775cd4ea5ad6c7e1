"""What the replay asks of the worker process, a little at a time."""

import time
from collections.abc import Iterator

from mdapp.core.coach import Moment
from mdapp.core.match import Match
from mdapp.core.review import Chances, moments_by_move, win_chances_by_move

BATCH_SECONDS = 0.15

Batch = list[tuple[Chances, Moment | None]]  # by move

# The one review that is under way in this process, by its key and the number of moves done.
_under_way: dict[tuple[str, int], Iterator[tuple[Chances, Moment | None]]] = {}


def next_batch(key: str, known: int, match: Match | None) -> Batch:
    """Review the next few moves. With no match it carries on, since sending one costs more than a batch.

    The batch is empty if this process isn't at that point of that review, and so needs the match.
    """
    rest = _under_way.get((key, known))
    _under_way.clear()
    if match:
        rest = zip(win_chances_by_move(match, known), moments_by_move(match, known), strict=True)
    if not rest:
        return []
    until = time.monotonic() + BATCH_SECONDS
    batch = [next(rest)]
    while time.monotonic() < until and (reviewed := next(rest, None)):
        batch.append(reviewed)
    _under_way[key, known + len(batch)] = rest
    return batch
