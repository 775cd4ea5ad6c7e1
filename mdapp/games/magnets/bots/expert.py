"""The expert: a safe spot that spoils the room, or else the best of those tried in the simulation."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from mdapp.core.phrases import Phrase, phrase
from mdapp.games.magnets.bots.eye import calmest, gaps, misjudged, spots_in, stone_at, strains
from mdapp.games.magnets.rules.spots import WOBBLE_DEGREES, WOBBLE_MM, wobbled
from mdapp.games.magnets.rules.state import View
from mdapp.physics.field import Reals, Vectors
from mdapp.physics.settling import Settling
from mdapp.physics.stone import RADIUS, STEP, Stone

SPOIL = phrase("Magnets", "Turn your stone like this. It leaves the others the least room.")
PACK = phrase("Magnets", "Turn your stone like this. It leaves room for your next ones.")
LAST = phrase("Magnets", "Turn your last stone like this. The others pull least here.")
TIGHT = phrase("Magnets", "It is tight, so turn your stone just like this, and hold your breath!")
LEAST_LOSS = phrase("Magnets", "There is no room left. Here you should pick up the fewest stones.")

_EYE = (0.2, 1.0)  # its error, in millimetres and degrees
_CLOSEST = 34.0  # mm: no nearer spot is worth a thought while there are others
_SHADOW = 56.0  # mm: how far a stone spoils the room round it
_WOBBLES = 12  # tried at a spot that seems safe
_APART = 12.0  # mm between two spots that are simulated
_TRIALS = 10  # spots that are simulated
_REPEATS = 3  # drops that a spot must stand before it is trusted
_TRIAL_SECONDS = 0.5
_BUDGET = 1800  # steps of the simulation for the calm spots of one move
_SACRIFICES = 3  # stones that are tried for a pair, if every calm spot loses more
_SACRIFICE_BUDGET = 600
_PAIR = 2
_ALONGSIDE = 1.3  # times the distance at which two stones touch


@dataclass
class _Trial:
    aim: Stone
    drops: int = 0
    lost: int = 0

    @property
    def loss(self) -> float:
        """Stones picked up on average, with some doubt of a spot that has had few drops."""
        return (self.lost + 1) / (self.drops + 0.5)


def aim(view: View, rng: Random) -> tuple[Stone, Phrase]:
    """Large stones go first, while there is room for them."""
    table = misjudged(view.table, *_EYE, rng)
    for size in reversed(view.choices):
        spots = _open_spots(view, size, rng)
        headings, strain = calmest(table, spots, size)
        safe = _safe(table, spots, headings, strain, size, rng)
        if len(safe):
            number, reason = _best_safe(view, spots, strain, safe)
            return stone_at(spots[number], headings[number], size), reason
    order = np.argsort(strain, kind="stable")
    best = _try_out(view, _spread([stone_at(spots[at], headings[at], size) for at in order]), _BUDGET, rng)
    if best.loss > _PAIR and (pairings := _pairings(view, table, size)):
        best = min(best, _try_out(view, pairings, _SACRIFICE_BUDGET, rng), key=lambda each: each.loss)
    return best.aim, TIGHT if best.lost < best.drops else LEAST_LOSS


def _open_spots(view: View, size: float, rng: Random) -> Vectors:
    """Shuffled, so that equal spots are not always settled the same way."""
    spots = spots_in(view.outline, size)
    spots = spots[rng.sample(range(len(spots)), len(spots))]
    gap = gaps(view.table, spots)
    result: Vectors = spots[gap >= min(_CLOSEST, 0.7 * gap.max())]
    return result


def _safe(
    table: Sequence[Stone], spots: Vectors, headings: Reals, strain: Reals, size: float, rng: Random
) -> list[int]:
    """The spots at which nothing stirs, even if the hand is well off."""
    calm = (strain <= 1).nonzero()[0]
    around = np.exp(2j * np.pi * (np.arange(_WOBBLES) + rng.random()) / _WOBBLES)
    shaken = (spots[calm, None] + 2 * WOBBLE_MM * around).ravel()
    turned = (headings[calm, None] + 1.5 * WOBBLE_DEGREES * (-1) ** np.arange(_WOBBLES)).ravel()
    worst = strains(table, shaken, turned, size).reshape(len(calm), _WOBBLES).max(1)
    result: list[int] = calm[worst <= 1].tolist()
    return result


def _best_safe(view: View, spots: Vectors, strain: Reals, safe: list[int]) -> tuple[int, Phrase]:
    if view.counts[view.turn] == 1 and not view.options.finishes_fairly:
        return min(safe, key=strain.__getitem__), LAST
    room = spots[strain <= 1.3]
    spoilt = (np.abs(spots[safe, None] - room).round(6) < _SHADOW).sum(1)
    return (safe[spoilt.argmin()], PACK) if view.options.solo else (safe[spoilt.argmax()], SPOIL)


def _spread(aims: list[Stone]) -> list[Stone]:
    chosen: list[Stone] = []
    for stone in aims:
        if len(chosen) < _TRIALS and all(stone.distance(other) >= _APART for other in chosen):
            chosen.append(stone)
    return chosen


def _pairings(view: View, table: Sequence[Stone], size: float) -> list[Stone]:
    """Spots beside the loneliest stones. A pair with opposed poles is a weak magnet, and drags in few."""
    spots, pairings = spots_in(view.outline, size), []
    for number, stone in enumerate(table):
        touch = RADIUS * (stone.size + size)
        apart = np.abs(spots - complex(stone.x, stone.y)).round(6)
        beside = spots[(apart > touch) & (apart < _ALONGSIDE * touch)]
        if len(beside):
            room = gaps([*table[:number], *table[number + 1 :]], beside)
            pairings.append((room.max(), stone_at(beside[room.argmax()], stone.heading + 180, size)))
    return [stone for _, stone in sorted(pairings, reverse=True)[:_SACRIFICES]]


def _try_out(view: View, aims: list[Stone], budget: int, rng: Random) -> _Trial:
    """Drop a wobbling stone at the most promising spot, again and again, until one holds or work runs out."""
    trials, work = [_Trial(stone) for stone in aims], 0.0
    while work < budget:
        trial = min(trials, key=lambda each: each.loss)
        if trial.drops >= _REPEATS:
            break
        settling = Settling([*view.table, wobbled(trial.aim, view.outline, rng)], view.outline)
        settling.run(_TRIAL_SECONDS)
        outcome = settling.outcome()
        work += max(1.0, outcome.seconds / STEP)
        trial.drops += 1
        trial.lost += len(outcome.lost) or not settling.is_done
    return min((trial for trial in trials if trial.drops), key=lambda each: each.loss)
