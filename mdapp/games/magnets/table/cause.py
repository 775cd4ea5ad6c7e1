"""Why stones were lost: which moved first, and what it set off. No Qt."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.table.film import Film, has_stirred
from mdapp.physics.stone import Stone


class Start(Enum):
    MOVED = auto()  # and clumped
    LEFT = auto()  # the string, with no clump
    LEAPT = auto()  # to the hand
    TOUCHED = auto()  # the stone was laid on another


@dataclass(frozen=True)
class Cause:
    start: Start
    ways: tuple[tuple[Stone, Stone], ...]  # where each stone lay and where it ended, in the order of moving


def cause_of(placed: Placed, film: Film) -> Cause | None:
    """`film` is of what the hand left on the table. A move that loses nothing needs no cause."""
    if len(placed.rest) > len(placed.before):
        return None
    outcome, times = film.outcome(), film.stirrings()
    left = [number for number in range(len(placed.before)) if number not in placed.caught]
    starts = [placed.before[number] for number in left] + [placed.at] * (not placed.held)
    if placed.held:  # what the hand moved came before the film, the nearest first
        times |= {
            index: -1 / (1 + starts[index].distance(placed.at))
            for index, number in enumerate(left)
            if has_stirred(placed.before[number], placed.nudged[number])
        }
    first = sorted(times, key=times.__getitem__)[:1]
    order = sorted(outcome.lost.union(first), key=lambda index: (times.get(index, math.inf), index))
    ways = [(placed.before[number], placed.at) for number in placed.caught]
    ways += [(starts[index], outcome.stones[index]) for index in order]
    if placed.caught:
        start = Start.LEAPT
    elif not outcome.impacts:
        start = Start.LEFT
    else:
        start = Start.TOUCHED if outcome.impacts[0].time == 0 and not placed.held else Start.MOVED
    return Cause(start, tuple(ways)) if ways else None
