"""The expert picks a safe spot that leaves rivals little room or a team much, or else the best simulated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from mdapp.core.phrases import Phrase, phrase
from mdapp.games.magnets.bots.perception import (
    calmest_headings,
    candidate_spots,
    gaps,
    magnet_at,
    reachable_spots,
    spoilt_room,
    strains_at_spots,
)
from mdapp.games.magnets.rules.spots import WOBBLE_DEGREES, WOBBLE_MM, with_error, with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.field import Reals, Vectors
from mdapp.physics.magnet import RADIUS, TIME_STEP, Magnet
from mdapp.physics.settling import SettlingRun

SPOIL_ROOM_REASON = phrase("Magnets", "Rotate your magnet like this to leave your rivals less room.")
SAVE_ROOM_REASON = phrase("Magnets", "Rotate your magnet like this to leave room for your next magnets.")
TEAM_ROOM_REASON = phrase("Magnets", "Rotate your magnet like this to leave room for the other magnets.")
LAST_MAGNET_REASON = phrase("Magnets", "Rotate your magnet like this. The pull is weakest here.")
TIGHT_SPOT_REASON = phrase(
    "Magnets", "There isn't much room! Rotate your magnet just like this, and go slowly."
)
LEAST_LOSS_REASON = phrase("Magnets", "Nowhere is safe. You'll probably pick up the fewest magnets here.")
LONG_SHOT_REASON = phrase("Magnets", "Nowhere looks safe. This spot should make the smallest clump.")

_PERCEPTION_ERROR = (0.2, 1.0)  # in millimetres and degrees
_CLOSEST = 34.0  # mm: a spot nearer to a magnet is considered only if there is no other
_WOBBLES = 12  # tried at a spot that seems safe
_APART = 12.0  # mm between two spots that are simulated
_TRIALS = 10  # spots that are simulated
_REPEATS = 3  # drops that a spot must stand before it is trusted
_TRIAL_SECONDS = 0.5
_BUDGET = 1800  # steps of the simulation for the calm spots of one move
_SACRIFICES = 3  # magnets that are tried for a pair, if every calm spot loses more
_SACRIFICE_BUDGET = 600
_PAIR = 2
_ALONGSIDE = 1.3  # times the distance at which two magnets touch


@dataclass
class _SpotTrial:
    """The tally of simulated drops at one candidate spot, and of the magnets that they lost."""

    aim: Magnet
    drops: int = 0
    lost: int = 0

    @property
    def expected_loss(self) -> float:
        """Return the magnets picked up on average, with a penalty for a spot that has had few drops."""
        return (self.lost + 1) / (self.drops + 0.5)


def choose_placement(view: View, rng: Random) -> tuple[Magnet, Phrase]:
    """Return where to place a magnet, and why. Large ones go first, while there is room for them."""
    table = [with_error(magnet, *_PERCEPTION_ERROR, rng) for magnet in view.table]
    for size in reversed(view.playable_sizes):
        spots = _open_spots(view, size, rng)
        headings, strain = calmest_headings(table, spots, size)
        safe = _safe_spot_indices(table, spots, headings, strain, size, rng)
        if len(safe):
            number, reason = _best_safe_spot(view, spots, strain, safe)
            return magnet_at(spots[number], headings[number], size), reason
    aims = [magnet_at(spots[at], headings[at], size) for at in np.argsort(strain, kind="stable")]
    best = _simulate_drops(view, _pick_spaced_spots(aims), _BUDGET, rng)
    may_give_up = view.candles != 1 and best.expected_loss > _PAIR  # the last candle is worth any chance
    if may_give_up and (pairings := _sacrifice_spots(view, table, size)):
        best = _most_promising([best, _simulate_drops(view, pairings, _SACRIFICE_BUDGET, rng)])
    if best.lost < best.drops:
        return best.aim, TIGHT_SPOT_REASON
    return best.aim, LONG_SHOT_REASON if view.options.together else LEAST_LOSS_REASON


def _open_spots(view: View, size: float, rng: Random) -> Vectors:
    """Return the spots with room around them, shuffled so that ties do not always go the same way."""
    spots = reachable_spots(view, view.table, size)
    spots = spots[rng.sample(range(len(spots)), len(spots))]
    gap = gaps(view.table, spots)
    return spots[gap >= min(_CLOSEST, 0.7 * gap.max())]


def _safe_spot_indices(
    table: Sequence[Magnet], spots: Vectors, headings: Reals, strain: Reals, size: float, rng: Random
) -> list[int]:
    """Return the spots at which nothing moves, even if the hand is well off."""
    calm = (strain <= 1).nonzero()[0]
    around = np.exp(2j * np.pi * (np.arange(_WOBBLES) + rng.random()) / _WOBBLES)
    shaken = (spots[calm, None] + 2 * WOBBLE_MM * around).ravel()
    turned = (headings[calm, None] + 1.5 * WOBBLE_DEGREES * (-1) ** np.arange(_WOBBLES)).ravel()
    worst = strains_at_spots(table, shaken, turned, size).reshape(len(calm), _WOBBLES).max(1)
    safe: list[int] = calm[worst <= 1].tolist()
    return safe


def _best_safe_spot(view: View, spots: Vectors, strain: Reals, safe: list[int]) -> tuple[int, Phrase]:
    if view.hand_counts[view.turn] == 1 and not view.options.has_fair_finish:
        return min(safe, key=strain.__getitem__), LAST_MAGNET_REASON
    room = spots[strain <= 1.3]
    spoilt = spoilt_room(spots[safe], room)
    if view.options.solo or view.options.together:
        return safe[spoilt.argmin()], SAVE_ROOM_REASON if view.options.solo else TEAM_ROOM_REASON
    return safe[spoilt.argmax()], SPOIL_ROOM_REASON


def _pick_spaced_spots(aims: list[Magnet]) -> list[Magnet]:
    chosen: list[Magnet] = []
    for magnet in aims:
        if len(chosen) < _TRIALS and all(magnet.distance(other) >= _APART for other in chosen):
            chosen.append(magnet)
    return chosen


def _sacrifice_spots(view: View, table: Sequence[Magnet], size: float) -> list[Magnet]:
    """Return spots beside the most isolated magnets. A pair with opposed poles is weak, and drags in few."""
    spots, pairings = candidate_spots(view.outline, size), []
    for number, magnet in enumerate(table):
        touch = RADIUS * (magnet.size + size)
        apart = np.abs(spots - complex(magnet.x, magnet.y)).round(6)
        beside = spots[(apart > touch) & (apart < _ALONGSIDE * touch)]
        if len(beside):
            room = gaps([*table[:number], *table[number + 1 :]], beside)
            pairings.append((room.max(), magnet_at(beside[room.argmax()], magnet.heading + 180, size)))
    return [magnet for _, magnet in sorted(pairings, reverse=True)[:_SACRIFICES]]


def _simulate_drops(view: View, aims: list[Magnet], budget: int, rng: Random) -> _SpotTrial:
    """Simulate wobbly drops at the most promising spot, until one spot holds or the budget runs out."""
    trials, work = [_SpotTrial(magnet) for magnet in aims], 0.0
    while work < budget:
        trial = _most_promising(trials)
        if trial.drops >= _REPEATS:
            break
        settling = SettlingRun([*view.table, with_hand_wobble(trial.aim, view.outline, rng)], view.outline)
        settling.run(_TRIAL_SECONDS)
        outcome = settling.result()
        work += max(1.0, outcome.seconds / TIME_STEP)
        trial.drops += 1
        trial.lost += len(outcome.lost) or not settling.is_done
    return _most_promising(trial for trial in trials if trial.drops)


def _most_promising(trials: Iterable[_SpotTrial]) -> _SpotTrial:
    return min(trials, key=lambda trial: trial.expected_loss)
