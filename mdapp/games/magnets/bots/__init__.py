"""The computer players of Magnetic Chess."""

from dataclasses import dataclass
from random import Random

import numpy as np

from mdapp.core.bots import Advice, Observation
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Level
from mdapp.games.magnets.bots import expert
from mdapp.games.magnets.bots.perception import (
    calmest_headings,
    candidate_spots,
    gaps,
    magnet_at,
    reachable_spots,
    sample_spots,
    widest_ways,
)
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import random_spot, with_error, with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import Magnet

ANY_SPOT = phrase("Magnets", "Why not try here?")
WIDE_GAP = phrase("Magnets", "This looks like the widest gap.")
CALM_SPOT = phrase("Magnets", "Turned like this, a stone should disturb its neighbours least here.")

_ROOMY = 70.0  # mm: a gap in which to be rid of a large magnet


@dataclass(frozen=True)
class BotSkill:
    """How many spots a computer player considers, and how far it misjudges positions and headings.

    With no `degrees` it ignores the poles.
    """

    spot_count: int
    millimetres: float
    degrees: float | None = None


SKILLS = {
    Level.EASY: BotSkill(spot_count=20, millimetres=7.0),
    Level.MEDIUM: BotSkill(spot_count=80, millimetres=3.0),
    Level.HARD: BotSkill(spot_count=200, millimetres=1.0, degrees=6.0),
}


def advise(observation: Observation[View], level: Level, seed: int) -> Advice:
    view, rng = observation.view, Random(f"{seed}/{observation.seat}/{len(observation.events)}")
    if level is Level.RANDOM:
        aim, reason = random_spot(view.outline, rng, rng.choice(view.playable_sizes)), ANY_SPOT
    elif level is Level.EXPERT:
        aim, reason = expert.choose_placement(view, rng)
    else:
        aim, reason = _choose_by_estimate(view, SKILLS[level], rng)
    move = Place.from_magnet(with_hand_wobble(aim, view.outline, rng))
    if view.options.steady_hand:
        move = move.model_copy(update={"side": _choose_side(view, aim, level, rng)})
    return Advice(move, reason)


def _choose_side(view: View, aim: Magnet, level: Level, rng: Random) -> float:
    """Return the side from which to come in. The rules then carry the magnet that way, come what may."""
    if level is Level.RANDOM:
        return rng.randrange(360)
    error = SKILLS[level].millimetres if level in SKILLS else 0
    table = [with_error(magnet, error, 0, rng) for magnet in view.table]
    sides, _ = widest_ways(table, np.array([complex(aim.x, aim.y)]))
    return float(sides[0])


def _choose_by_estimate(view: View, skill: BotSkill, rng: Random) -> tuple[Magnet, Phrase]:
    table = [with_error(magnet, skill.millimetres, skill.degrees or 0.0, rng) for magnet in view.table]
    size = view.playable_sizes[-1]
    if gaps(table, candidate_spots(view.outline, size)).max() < _ROOMY:
        size = view.playable_sizes[0]
    spots = sample_spots(reachable_spots(view, table, size), skill.spot_count, rng)
    if skill.degrees is None or not table:
        return magnet_at(spots[gaps(table, spots).argmax()], rng.uniform(0, 360), size), WIDE_GAP
    headings, strain = calmest_headings(table, spots, size)
    best = strain.argmin()
    return magnet_at(spots[best], headings[best], size), CALM_SPOT
