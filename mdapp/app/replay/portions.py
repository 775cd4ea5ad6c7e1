"""The chances of a match, a little at a time. This runs in the thinking process, which keeps its place."""

import time
from collections.abc import Iterator
from typing import Any

from mdapp.core.match import Match
from mdapp.core.review import Chances, review_of

PORTION_SECONDS = 0.15

_rest: Iterator[Chances] = iter(())


def first_portion(match: Match[Any]) -> list[Chances]:
    global _rest
    _rest = review_of(match.game).chances(match)
    return next_portion()


def next_portion() -> list[Chances]:
    """At least one move's chances. To ask past the end is an error."""
    until = time.monotonic() + PORTION_SECONDS
    portion = [next(_rest)]
    while time.monotonic() < until and (chances := next(_rest, None)):
        portion.append(chances)
    return portion
