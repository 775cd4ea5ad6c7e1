"""The checks that refuse an illegal move, and their messages."""

import contextlib
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pydantic import ValidationError

from mdapp.core.errors import IllegalMoveError, require
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.moves import (
    MAX_COORDINATE,
    BaseMove,
    Pass,
    Place,
    Positions,
    TimeUp,
    TurnSoFar,
    from_positions,
)
from mdapp.games.magnets.rules.setup import GIANT, LARGE
from mdapp.games.magnets.rules.spots import legal_grid_spots
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

STRING_REACH = (0.68, 0.56)  # how far out the string may be pulled along x and y, in diameters of its circle
_STRING_STRETCH = 0.02

OUTSIDE_STRING = phrase("Magnets", "Place the whole magnet inside the string.")
NO_SUCH_MAGNET = phrase("Magnets", "You have no magnet of that size.")
NO_TURN_LIMIT = phrase("Magnets", "You can only pass when turns have a time limit.")
NO_CLOCK = phrase("Magnets", "Time can't run out in a game with no clock.")
REST_TOO_MANY = phrase("Magnets", '"rest" lists magnets that can\'t be on the table.')
REST_OUTSIDE = phrase("Magnets", '"rest" lists a magnet that isn\'t fully inside the string.')
BAD_NUDGE = phrase("Magnets", '"nudged" and "caught" must describe the magnets that were on the table.')
NO_PULLING = phrase("Magnets", "You can't pull the string in this game.")
BAD_STRING = phrase("Magnets", "The string must keep its length, stay on the table and not cross itself.")
STRING_OVER_MAGNET = phrase("Magnets", "You can't pull the string over a magnet.")


def is_legal_outline(view: View, string: Outline) -> bool:
    """Return whether the game's string can take this shape and still leave room to play."""
    largest = GIANT if view.options.giant else LARGE
    return (
        abs(string.perimeter / (math.pi * view.string_mm) - 1) <= _STRING_STRETCH
        and all(far <= reach * view.string_mm for far, reach in zip(string.extent, STRING_REACH, strict=True))
        and not string.is_self_intersecting()
        and next(legal_grid_spots(string, Magnet(0, 0, 0, largest)), None) is not None
    )


def checked_outline(view: View, move: BaseMove) -> Outline:
    """Return the string's outline for this move. Raise `IllegalMoveError` for anything wrong but `rest`."""
    outline = view.outline
    if move.cord is not None:
        require(view.options.pull_cord, NO_PULLING)
        outline = Outline(move.cord)
        require(is_legal_outline(view, outline), BAD_STRING)
        require(all(map(outline.contains, view.table)), STRING_OVER_MAGNET)
    match move:
        case Place():
            _check_place(view, move, outline)
        case TurnSoFar(nudged=nudged) if nudged:
            _check_nudged(view, nudged)
            require(all(map(outline.contains, from_positions(nudged))), BAD_NUDGE)
        case Pass():
            require(view.options.turn_limit, NO_TURN_LIMIT)
        case TimeUp():
            require(view.options.seconds, NO_CLOCK)
    return outline


def check_rest(rest: Sequence[Magnet], possible: Iterable[Magnet], outline: Outline) -> None:
    """Raise unless `rest` is made of the `possible` magnets and lies inside. Otherwise it is trusted."""
    require(count_sizes(rest) <= count_sizes(possible), REST_TOO_MANY)
    require(all(map(outline.contains, rest)), REST_OUTSIDE)


def count_sizes(magnets: Iterable[Magnet]) -> Counter[float]:
    return Counter(magnet.size for magnet in magnets)


def _check_place(view: View, move: Place, outline: Outline) -> None:
    magnet = Magnet(*move.at)
    require(magnet.size in view.hands[view.turn], NO_SUCH_MAGNET)
    require(outline.contains(magnet), OUTSIDE_STRING)
    require(all(move.held and number < len(view.table) for number in move.caught), BAD_NUDGE)
    if move.nudged is not None:
        _check_nudged(view, move.nudged)


def _check_nudged(view: View, written: Positions) -> None:
    nudged = from_positions(written)
    require([each.size for each in nudged] == [each.size for each in view.table], BAD_NUDGE)
    require(all(max(abs(each.x), abs(each.y)) <= MAX_COORDINATE for each in nudged), BAD_NUDGE)


def with_turn_so_far(view: View, so_far: object) -> View:
    """Return the view with the string and the magnets as a saved turn left them, if that fits the table."""
    with contextlib.suppress(ValidationError, IllegalMoveError):
        turn = TurnSoFar.model_validate(so_far or {})
        table = from_positions(turn.nudged or ()) or view.table
        return replace(view, outline=checked_outline(view, turn), table=table)
    return view
