"""Looking the table over: where a stone could go, and how safe each spot seems."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from mdapp.games.magnets.rules.spots import roomy_spots
from mdapp.physics.field import Dipoles, Reals, Vectors, disturbance
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone

HEADINGS = np.arange(0.0, 360.0, 30.0)
_MARGIN = 2.0  # mm kept from the string
_GRID = 12  # columns and rows on each side of the middle
_DIGITS = 6  # so that a machine's last digit breaks no tie


@lru_cache(maxsize=16)
def spots_in(outline: Outline, size: float) -> Vectors:
    """A grid of legal spots, and a ring of them just inside the string, where the widest gaps are."""
    stone, (width, depth) = Stone(0, 0, 0, size), outline.extent
    steps = [step / _GRID for step in range(-_GRID, _GRID + 1)]
    spots = [complex(width * across, depth * down) for across in steps for down in steps]
    for first, second in outline.links():
        start, end = complex(*first), complex(*second)
        if start != end:
            inward = (end - start) / abs(end - start) * 1j * (stone.radius + _MARGIN)
            spots += [(start + end) / 2 + inward, (start + end) / 2 - inward]
    legal = [spot for spot in spots if outline.holds(stone_at(spot, 0, size), _MARGIN / 2)]
    return np.array(legal or [complex(spot.x, spot.y) for spot in roomy_spots(outline, stone)])


def stone_at(spot: complex, heading: float, size: float) -> Stone:
    return Stone(float(spot.real), float(spot.imag), float(heading), size)


def glance(spots: Vectors, count: int, rng: Random) -> Vectors:
    return spots[rng.sample(range(len(spots)), min(count, len(spots)))]


def misjudged(table: Sequence[Stone], millimetres: float, degrees: float, rng: Random) -> list[Stone]:
    """The table as an imperfect eye sees it."""
    return [
        Stone(rng.gauss(x, millimetres), rng.gauss(y, millimetres), rng.gauss(heading, degrees), size)
        for x, y, heading, size in table
    ]


def gaps(table: Sequence[Stone], spots: Vectors) -> Reals:
    """From each spot to the nearest stone, where a large stone counts as nearer."""
    places, _, sizes = Dipoles.of(table)
    result: Reals = (np.abs(spots[:, None] - places) / np.sqrt(sizes)).min(1, initial=np.inf)
    return result.round(_DIGITS)


def strains(table: Sequence[Stone], spots: Vectors, headings: Reals, size: float) -> Reals:
    return disturbance(table, spots, headings, size).round(_DIGITS)


def calmest(table: Sequence[Stone], spots: Vectors, size: float) -> tuple[Reals, Reals]:
    """For each spot, the heading that strains the table least, and that strain."""
    tried = strains(table, spots.repeat(len(HEADINGS)), np.tile(HEADINGS, len(spots)), size)
    tried = tried.reshape(len(spots), -1)
    return HEADINGS[tried.argmin(1)], tried.min(1)
