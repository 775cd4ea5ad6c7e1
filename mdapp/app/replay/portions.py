"""The chances of a match, a little at a time, in the thinking process."""

import time
from typing import Any

from mdapp.core.match import Match
from mdapp.core.review import Chances, move_by_move, review_of

PORTION_SECONDS = 0.15


def portion_after(match: Match[Any], known: int) -> list[Chances]:
    """The chances after at least one more move."""
    rest = move_by_move(match, review_of(match.game).odds, known)
    until = time.monotonic() + PORTION_SECONDS
    portion = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        portion.append(chances)
    return portion
