"""How a computer player judges the table: where a magnet could go, and how safe each spot seems."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from mdapp.games.magnets.rules.spots import legal_grid_spots
from mdapp.games.magnets.rules.state import View
from mdapp.physics.field import Dipoles, Reals, Vectors, placement_strain
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

HEADINGS = np.arange(0.0, 360.0, 30.0)
_SIDES = np.arange(0.0, 360.0, 15.0)
_NARROW_WAY, _WIDE_WAY = 36.0, 70.0  # mm from a way in to the nearest magnet
SHADOW = 56.0  # mm: how far a magnet spoils the room round it
_MARGIN = 2.0  # mm kept from the string
_GRID = 12  # columns and rows on each side of the middle
_DIGITS = 6  # so that a machine's last digit breaks no tie


@lru_cache(maxsize=16)
def candidate_spots(outline: Outline, size: float) -> Vectors:
    """Return a grid of legal spots, and more just inside the string, where the widest gaps are."""
    magnet, (width, depth) = Magnet(0, 0, 0, size), outline.extent
    steps = [step / _GRID for step in range(-_GRID, _GRID + 1)]
    spots = [complex(width * across, depth * down) for across in steps for down in steps]
    for first, second in outline.segments():
        start, end = complex(*first), complex(*second)
        if start != end:
            inward = (end - start) / abs(end - start) * 1j * (magnet.radius + _MARGIN)
            spots += [(start + end) / 2 + inward, (start + end) / 2 - inward]
    legal = [spot for spot in spots if outline.contains(magnet_at(spot, 0, size), _MARGIN / 2)]
    return np.array(legal or [complex(spot.x, spot.y) for spot in legal_grid_spots(outline, magnet)])


def magnet_at(spot: complex, heading: float, size: float) -> Magnet:
    return Magnet(float(spot.real), float(spot.imag), float(heading), size)


def sample_spots(spots: Vectors, count: int, rng: Random) -> Vectors:
    return spots[rng.sample(range(len(spots)), min(count, len(spots)))]


def gaps(table: Sequence[Magnet], spots: Vectors) -> Reals:
    """Return the distance from each spot to the nearest magnet, where a large one counts as nearer."""
    places, _, sizes = Dipoles.from_magnets(table)
    result: Reals = (np.abs(spots[:, None] - places) / np.sqrt(sizes)).min(1, initial=np.inf)
    return result.round(_DIGITS)


def spoilt_room(spots: Vectors, room: Vectors) -> Reals:
    """Return how many of the free places in `room` a magnet at each spot would take away."""
    spoilt: Reals = (np.abs(spots[:, None] - room).round(_DIGITS) < SHADOW).sum(1)
    return spoilt


def widest_ways(table: Sequence[Magnet], spots: Vectors) -> tuple[Reals, Reals]:
    """Return, for each spot, the side from which a straight way keeps furthest from magnets, and how far."""
    places = Dipoles.from_magnets(table).positions
    # By spot, side and magnet, with each way turned to run along +x.
    offset = (places - spots[:, None])[:, None, :] * np.exp(-1j * np.radians(_SIDES))[:, None]
    room = np.where(offset.real > 0, np.abs(offset.imag), np.abs(offset)).min(2, initial=_WIDE_WAY)
    outward = (np.exp(-1j * np.radians(_SIDES)) * spots[:, None]).real
    best = (room + outward / 1000).round(_DIGITS).argmax(1)  # of two that are as wide, the shorter
    return _SIDES[best], room.max(1).round(_DIGITS)


def reachable_spots(view: View, table: Sequence[Magnet], size: float) -> Vectors:
    """Return the candidate spots or, with a steady hand, those of them that seem to have a way in."""
    spots = candidate_spots(view.outline, size)
    if not view.options.steady_hand:
        return spots
    _, room = widest_ways(table, spots)
    return spots[room >= min(_NARROW_WAY, 0.8 * room.max())]


def strains_at_spots(table: Sequence[Magnet], spots: Vectors, headings: Reals, size: float) -> Reals:
    return placement_strain(table, spots, headings, size).round(_DIGITS)


def strains_by_heading(table: Sequence[Magnet], spots: Vectors, size: float) -> Reals:
    """Return the strains with a row for each spot, and a column for each of `HEADINGS`."""
    tried = strains_at_spots(table, spots.repeat(len(HEADINGS)), np.tile(HEADINGS, len(spots)), size)
    return tried.reshape(len(spots), -1)


def calmest_headings(table: Sequence[Magnet], spots: Vectors, size: float) -> tuple[Reals, Reals]:
    """Return, for each spot, the heading that strains the table least, and that strain."""
    tried = strains_by_heading(table, spots, size)
    return HEADINGS[tried.argmin(1)], tried.min(1)
