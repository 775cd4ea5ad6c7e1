"""The coach of Magnetic Chess, which weighs the risk of the place chosen against the safest on offer."""

from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np

from mdapp.core.bots import Observation
from mdapp.core.coach import CLEARLY_WORSE, NOT_THE_BEST, Coach, Fault, Praise, Verdict
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.magnets.bots import advise
from mdapp.games.magnets.bots.perception import (
    calmest_headings,
    candidate_spots,
    gaps,
    magnet_at,
    reachable_spots,
    strains_at_spots,
    strains_by_heading,
    widest_ways,
)
from mdapp.games.magnets.rules.checks import checked_outline
from mdapp.games.magnets.rules.moves import Place, from_positions, to_position
from mdapp.games.magnets.rules.play import MagnetRules
from mdapp.games.magnets.rules.spots import WOBBLE_DEGREES, WOBBLE_MM, clamp_inside, with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.field import Vectors
from mdapp.physics.magnet import Magnet
from mdapp.physics.settling import SettlingRun

TOO_CLOSE = phrase(
    "MagnetCoach", "This magnet was too close to another one. There was more room somewhere else."
)
JUST_TOO_CLOSE = phrase("MagnetCoach", "This magnet was a little too close to another one.")
WRONG_WAY_ROUND = phrase("MagnetCoach", "There was room here, but the magnet was pointing the wrong way.")
TOO_BIG = phrase("MagnetCoach", "There was only room for a smaller magnet.")
CAME_TOO_CLOSE = phrase(
    "MagnetCoach", "On the way to its spot, this magnet came too close to another magnet."
)
TIGHT_FIT = phrase("MagnetCoach", "There weren't many safe spots, but this magnet found one.")
SAFE_PLACE = phrase("MagnetCoach", "This spot is far enough from every other magnet.")

_DROPS, _DROP_SECONDS = 4, 0.5  # that test a place
_RISKY = 3  # of those drops, which lose magnets
_SLIP = 4  # wobbles: no hand is blamed for missing a calm place by so little
_CALM = 0.8  # a strain at which a place is safe beyond doubt
_HOPELESS = 3.0  # a strain at which no place is worth simulating, nor tried by a hint
_ROOMIEST = 60  # spots among which the safest is sought
_STEADY_GAP = 36.0  # mm: a steady hand that follows a hint may meet with a mishap, but no nearer than this
_CROWDED = 0.75  # the share of the table that is unsafe, from which a safe place is a tight fit


class MagnetCoach(Coach[View]):
    def judge(self, view: View, move: Move, *, is_little_one: bool) -> Verdict:
        assert isinstance(move, Place)
        aim, met = Magnet(*move.at), _table_met(view, move)
        if len(move.rest or ()) > len(view.table):  # a bold place that holds is no mistake
            return _praise(view, aim) if view.table else None
        sizes = dict.fromkeys((aim.size, view.playable_sizes[0]))
        if not (better := next(filter(None, (_safe_move(view, size) for size in sizes)), None)):
            return None
        losses = _losses(met, aim)
        is_risky = move.held or sum(map(bool, losses)) >= _RISKY
        is_clear = is_risky and not _could_be_hint(view, met, move, better, is_little_one=is_little_one)
        stakes = 2 if view.could_win or view.candles == 1 else 1
        loss = CLEARLY_WORSE + stakes * fmean(losses) if is_clear else NOT_THE_BEST
        return Fault(loss, CAME_TOO_CLOSE if move.held else _reason(met, aim, Magnet(*better.at)), better)


def _praise(view: View, aim: Magnet) -> Praise:
    """Rank a safe place by how much of the table was unsafe."""
    spots = candidate_spots(view.outline, aim.size)
    crowding = float(np.mean(strains_at_spots(view.table, spots, np.array(aim.heading), aim.size) > 1))
    return Praise(crowding, TIGHT_FIT if crowding >= _CROWDED else SAFE_PLACE)


def _reason(view: View, aim: Magnet, better: Magnet) -> Phrase:
    if better.size < aim.size:
        return TOO_BIG
    if strains_by_heading(view.table, _spot(aim), aim.size).min() <= 1 < _strain(view, aim):
        return WRONG_WAY_ROUND
    return JUST_TOO_CLOSE if aim.distance(better) < 2 * aim.radius else TOO_CLOSE


def _table_met(view: View, move: Place) -> View:
    """Return the table as the hand had changed it. With the magnet still held, the nudges were the clump."""
    table = view.table if move.held or move.nudged is None else from_positions(move.nudged)
    return replace(view, table=table, outline=checked_outline(view, move))


def _spot(magnet: Magnet) -> Vectors:
    return np.array([complex(magnet.x, magnet.y)])


def _strain(view: View, aim: Magnet) -> float:
    return float(strains_at_spots(view.table, _spot(aim), np.array(aim.heading), aim.size)[0])


def _losses(view: View, aim: Magnet) -> list[int]:
    """Return the magnets lost by a drop exactly at a place, and by a few with a hand's wobble."""
    rng, losses = Random(0), []
    for magnet in (aim, *(with_hand_wobble(aim, view.outline, rng) for _ in range(_DROPS - 1))):
        settling = SettlingRun([*view.table, magnet], view.outline)
        settling.run(_DROP_SECONDS)
        losses.append(len(settling.result().lost))
    return losses


def _safe_move(view: View, size: float) -> Place | None:
    """Return a move to the calmest of the roomiest places, if it holds in every drop."""
    spots = reachable_spots(view, view.table, size)
    spots = spots[np.argsort(-gaps(view.table, spots), kind="stable")[:_ROOMIEST]]
    headings, strains = calmest_headings(view.table, spots, size)
    best = int(strains.round(1).argmin())  # the roomiest of those that are about as calm
    aim = clamp_inside(magnet_at(spots[best], headings[best], size), view.outline)
    if strains[best] > _HOPELESS or any(_losses(view, aim)):
        return None
    side = float(widest_ways(view.table, _spot(aim))[0][0]) if view.options.steady_hand else None
    move = Place(at=to_position(aim), side=side)
    rules = MagnetRules()
    after, _ = rules.apply(view, rules.complete(view, move))
    return move if len(after.table) > len(view.table) else None


def _could_be_hint(view: View, met: View, move: Place, better: Place, *, is_little_one: bool) -> bool:
    """True if a hint could have led here, give or take a slip of the hand."""
    aim = Magnet(*move.at)
    if move.held and view.options.steady_hand:
        return bool(gaps(view.table, _spot(aim))[0] >= _STEADY_GAP)
    if is_little_one:
        hint = advise(Observation(view.turn, view, (), is_open=True), Level.EXPERT, 0).move
        assert isinstance(hint, Place)
        if aim.distance(Magnet(*hint.at)) <= 2 * _SLIP * WOBBLE_MM:
            return True
    near = (_spot(aim) + _SLIP * WOBBLE_MM * np.exp(2j * np.pi * np.arange(8) / 8)).repeat(3)
    headings = aim.heading + _SLIP * WOBBLE_DEGREES * np.tile([-1, 0, 1], 8)
    least = min(strains_at_spots(each.table, near, headings, aim.size).min() for each in (view, met))
    if _strain(view, Magnet(*better.at)) <= _CALM:
        return bool(least <= 1)
    # Where no place is quite calm, a hint tries any of several, or gives up a pair with opposed poles.
    neighbour = min(view.table, key=aim.distance)
    is_opposed = abs((aim.heading - neighbour.heading) % 360 - 180) <= _SLIP * WOBBLE_DEGREES
    return is_opposed or bool(least <= _HOPELESS)
