"""The chances of a match, a little at a time, in the thinking process."""

import time

from mdapp.core.match import Match
from mdapp.core.review import Chances, chances_of

PORTION_SECONDS = 0.15


def portion_after(match: Match, known: int) -> list[Chances]:
    """The chances after at least one more move."""
    rest = chances_of(match, known)
    until = time.monotonic() + PORTION_SECONDS
    portion = [next(rest)]
    while time.monotonic() < until and (chances := next(rest, None)):
        portion.append(chances)
    return portion
