"""The way in under the steady-hand rule, for a move that no person has steered."""

import cmath
import math
from random import Random

from mdapp.games.magnets.rules.live_turn import FRAME, LiveTurn
from mdapp.games.magnets.rules.moves import Place, TurnSoFar
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline, Point

_SPEED = 300.0  # mm/s
_OUTSIDE = 12.0  # mm beyond the string, where the way begins


def way_in(outline: Outline, move: Place) -> list[Point]:
    """Return a point for each frame of the straight way to a move's spot, from outside the string."""
    spot = complex(*move.at[:2])
    step = cmath.rect(_SPEED * FRAME, cmath.phase(spot) if move.side is None else math.radians(move.side))
    way = [spot]
    while outline.clearance(way[-1].real, way[-1].imag) > -_OUTSIDE:
        way.append(way[-1] + step)
    return [(point.real, point.imag) for point in reversed(way)]


def carried_in(view: View, outline: Outline, move: Place) -> Place:
    """Carry a move's magnet in with the same hand that a person has, and return the move that results."""
    magnet, way = Magnet(*move.at), way_in(outline, move)
    turn = LiveTurn(view, way[0], TurnSoFar(cord=move.cord, nudged=move.nudged).as_json(), magnet.heading)
    turn.select_magnet_size(magnet.size)
    dice = Random(0)  # its wobble goes unused, as `at` is exact
    for point in way:
        turn.aim_at(*point)
        if mishap := turn.advance(FRAME, dice):
            return mishap
    turn.drop()
    carried, _ = turn.run_to_end(dice)
    assert carried
    return carried if carried.held else carried.model_copy(update={"at": move.at})
