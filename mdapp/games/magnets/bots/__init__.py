"""The computer players of Magnetic Chess."""

from dataclasses import dataclass
from random import Random

import numpy as np

from mdapp.core.bots import Advice, Observation
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Level
from mdapp.games.magnets.bots import expert
from mdapp.games.magnets.bots.perception import (
    HEADINGS,
    SHADOW,
    calmest_headings,
    candidate_spots,
    gaps,
    magnet_at,
    reachable_spots,
    sample_spots,
    spoilt_room,
    strains_by_heading,
    widest_ways,
)
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import random_spot, with_error, with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import Magnet

ANY_SPOT = phrase("Magnets", "Why not try here?")
WIDE_GAP = phrase("Magnets", "This looks like the widest gap.")
CALM_SPOT = phrase("Magnets", "Rotate your magnet like this, so it doesn't pull the other magnets as hard.")
SNUG_SPOT = phrase("Magnets", "This spot leaves room for the other magnets.")
PLAIN_SPOT = phrase("Magnets", "There's room here!")
PLAIN_TRY = phrase("Magnets", "It's tight. Go slowly!")

_CALM = 0.8  # the strain up to which a team-mate who reads the poles trusts a spot
_ROOMY = 70.0  # mm: a gap in which to be rid of a large magnet


@dataclass(frozen=True)
class BotSkill:
    """How many spots a computer player considers, and how far it misjudges positions and headings.

    With no `degrees` it ignores the poles. In a team it dares to come as near as `snug_gap` to a magnet.
    """

    spot_count: int
    millimetres: float
    snug_gap: float
    degrees: float | None = None


SKILLS = {
    Level.EASY: BotSkill(spot_count=20, millimetres=7.0, snug_gap=66.0),
    Level.MEDIUM: BotSkill(spot_count=80, millimetres=3.0, snug_gap=62.0),
    Level.HARD: BotSkill(spot_count=200, millimetres=1.0, snug_gap=56.0, degrees=6.0),
}


def advise(observation: Observation[View], level: Level, seed: int) -> Advice:
    view, rng = observation.view, Random(f"{seed}/{observation.seat}/{len(observation.events)}")
    if observation.is_open:
        aim, reason = _choose_plainly(view)
    elif level is Level.RANDOM:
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
    gap = gaps(table, spots)
    is_safe = gap >= skill.snug_gap * size
    if skill.degrees is None or not table:
        headings = np.full(len(spots), rng.uniform(0, 360))
        best, reason = gap.argmax(), WIDE_GAP
    else:
        headings, strain = calmest_headings(table, spots, size)
        best, reason, is_safe = strain.argmin(), CALM_SPOT, is_safe & (strain <= _CALM)
    if view.options.together and not view.could_win and is_safe.any():
        room = candidate_spots(view.outline, size)
        spoilt = spoilt_room(spots, room[gaps(table, room) >= SHADOW])
        best, reason = np.where(is_safe, spoilt, np.inf).argmin(), SNUG_SPOT
    return magnet_at(spots[best], headings[best], size), reason


def _choose_plainly(view: View) -> tuple[Magnet, Phrase]:
    """Return a place for a little one: the one that is safest however her magnet is turned."""
    size = view.playable_sizes[0]
    spots = reachable_spots(view, view.table, size)
    strains = strains_by_heading(view.table, spots, size)
    best = strains.max(1).argmin()
    aim = magnet_at(spots[best], HEADINGS[strains[best].argmin()], size)
    return aim, PLAIN_SPOT if strains[best].max() <= 1 else PLAIN_TRY
