"""Where a stone may be let go, and how a hand misses the spot it aims at."""

import math
from collections.abc import Iterator
from random import Random

from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone

WOBBLE_MM = 0.7
WOBBLE_DEGREES = 3.0
_SPARE = 0.02  # mm: more than rounding can move a stone


def wobbled(stone: Stone, outline: Outline, rng: Random) -> Stone:
    """A legal stone as a hand really lets go of it: a little off, rounded, and never over the string."""
    shaken = Stone(
        rng.gauss(stone.x, WOBBLE_MM),
        rng.gauss(stone.y, WOBBLE_MM),
        rng.gauss(stone.heading, WOBBLE_DEGREES),
        stone.size,
    )
    return kept_inside(shaken, outline)


def kept_inside(stone: Stone, outline: Outline) -> Stone:
    """The stone, rounded, at a legal position: where it is, or else close by."""
    for _ in range(8):
        if outline.holds(rounded := stone.rounded()):
            return rounded
        x, y = stone.x, stone.y
        short = stone.radius + _SPARE - outline.clearance(x, y)
        slope_x = outline.clearance(x + 0.01, y) - outline.clearance(x - 0.01, y)
        slope_y = outline.clearance(x, y + 0.01) - outline.clearance(x, y - 0.01)
        inward = math.atan2(slope_y, slope_x)
        stone = stone._replace(x=x + short * math.cos(inward), y=y + short * math.sin(inward))
    return min(roomy_spots(outline, stone), key=stone.distance)


def roomy_spots(outline: Outline, stone: Stone) -> Iterator[Stone]:
    """The stone at each legal point of a coarse grid. Every cord that the rules allow has some."""
    width, depth = outline.extent
    grid = ((width * column / 8, depth * row / 8) for column in range(-8, 9) for row in range(-8, 9))
    return (spot for x, y in grid if outline.holds(spot := stone._replace(x=x, y=y).rounded()))


def random_spot(outline: Outline, rng: Random, size: float = 1.0) -> Stone:
    """Any legal position and heading, evenly drawn. It may well be on top of another stone."""
    width, depth = outline.extent
    for _ in range(50):
        stone = Stone(rng.uniform(-width, width), rng.uniform(-depth, depth), rng.uniform(0, 360), size)
        if outline.holds(stone := stone.rounded()):
            return stone
    return kept_inside(stone, outline)
