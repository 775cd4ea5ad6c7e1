"""Why a move is refused."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from mdapp.core.errors import require
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import (
    FARTHEST,
    Pass,
    Place,
    Positions,
    TimeUp,
    Turn,
    TurnSoFar,
    stones_at,
)
from mdapp.games.magnets.rules.setup import LARGE
from mdapp.games.magnets.rules.spots import roomy_spots
from mdapp.games.magnets.rules.state import View
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone

CORD_REACH = (0.68, 0.56)  # how far out the cord may be pulled along x and y, in diameters of its circle
_CORD_STRETCH = 0.02

OUTSIDE = phrase("Magnets", "The stone must lie wholly inside the string.")
NO_SUCH_STONE = phrase("Magnets", "You have no stone of that size.")
NO_TURN_LIMIT = phrase("Magnets", "Nobody may pass in a game with no turn limit.")
NO_CLOCK = phrase("Magnets", "Time cannot run out in a game with no clock.")
REST_TOO_MANY = phrase("Magnets", '"rest" lists stones that cannot be on the table.')
REST_OUTSIDE = phrase("Magnets", '"rest" lists a stone that is not wholly inside the string.')
BAD_NUDGE = phrase("Magnets", '"nudged" and "caught" must describe the stones that were on the table.')
NO_PULLING = phrase("Magnets", "The string may not be pulled in this game.")
BAD_CORD = phrase("Magnets", "The string must keep its length, stay on the table and not cross itself.")
CORD_OVER_STONE = phrase("Magnets", "The string may not be pulled over a stone.")


def can_lie(view: View, cord: Outline) -> bool:
    """Whether the game's cord can take this shape and still leave room to play."""
    return (
        abs(cord.length / (math.pi * view.string_mm) - 1) <= _CORD_STRETCH
        and all(far <= reach * view.string_mm for far, reach in zip(cord.extent, CORD_REACH, strict=True))
        and not cord.crosses_itself()
        and next(roomy_spots(cord, Stone(0, 0, 0, LARGE)), None) is not None
    )


def checked_outline(view: View, move: Turn) -> Outline:
    """The string as it lies for this move. Raises `IllegalMoveError` for anything wrong but `rest`."""
    outline = view.outline
    if move.cord is not None:
        require(view.options.pull_cord, NO_PULLING)
        outline = Outline(move.cord)
        require(can_lie(view, outline), BAD_CORD)
        require(all(map(outline.holds, view.table)), CORD_OVER_STONE)
    match move:
        case Place():
            _check_place(view, move, outline)
        case TurnSoFar(nudged=nudged) if nudged:
            _check_nudged(view, nudged)
            require(all(map(outline.holds, stones_at(nudged))), BAD_NUDGE)
        case Pass():
            require(view.options.turn_limit, NO_TURN_LIMIT)
        case TimeUp():
            require(view.options.seconds, NO_CLOCK)
    return outline


def check_rest(rest: Sequence[Stone], possible: Iterable[Stone], outline: Outline) -> None:
    """`rest` is trusted, as long as it is made of the `possible` stones and lies inside."""
    require(sizes(rest) <= sizes(possible), REST_TOO_MANY)
    require(all(map(outline.holds, rest)), REST_OUTSIDE)


def sizes(stones: Iterable[Stone]) -> Counter[float]:
    return Counter(stone.size for stone in stones)


def _check_place(view: View, move: Place, outline: Outline) -> None:
    stone = Stone(*move.at)
    require(stone.size in view.hands[view.turn], NO_SUCH_STONE)
    require(outline.holds(stone), OUTSIDE)
    require(all(move.held and number < len(view.table) for number in move.caught), BAD_NUDGE)
    if move.nudged is not None:
        _check_nudged(view, move.nudged)


def _check_nudged(view: View, written: Positions) -> None:
    nudged = stones_at(written)
    require([each.size for each in nudged] == [each.size for each in view.table], BAD_NUDGE)
    require(all(max(abs(each.x), abs(each.y)) <= FARTHEST for each in nudged), BAD_NUDGE)
