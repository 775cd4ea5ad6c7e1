"""Where a magnet may be released, and how a hand misses the spot that it aims at."""

import math
from collections.abc import Iterator
from random import Random

from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

WOBBLE_MM = 0.7
WOBBLE_DEGREES = 3.0
_SPARE = 0.02  # mm: more than rounding can move a magnet


def with_hand_wobble(magnet: Magnet, outline: Outline, rng: Random) -> Magnet:
    """Return a legal magnet as a hand releases it: a little off, rounded, and never over the string."""
    return clamp_inside(with_error(magnet, WOBBLE_MM, WOBBLE_DEGREES, rng), outline)


def with_error(magnet: Magnet, millimetres: float, degrees: float, rng: Random) -> Magnet:
    """Return the magnet with a normally distributed error in its position and heading."""
    x, y, heading, size = magnet
    return Magnet(rng.gauss(x, millimetres), rng.gauss(y, millimetres), rng.gauss(heading, degrees), size)


def clamp_inside(magnet: Magnet, outline: Outline) -> Magnet:
    """Return the magnet, rounded, at a legal position: where it is, or else close by."""
    for _ in range(8):
        if outline.contains(rounded := magnet.rounded()):
            return rounded
        x, y = magnet.x, magnet.y
        short = magnet.radius + _SPARE - outline.clearance(x, y)
        slope_x = outline.clearance(x + 0.01, y) - outline.clearance(x - 0.01, y)
        slope_y = outline.clearance(x, y + 0.01) - outline.clearance(x, y - 0.01)
        inward = math.atan2(slope_y, slope_x)
        magnet = magnet._replace(x=x + short * math.cos(inward), y=y + short * math.sin(inward))
    return min(legal_grid_spots(outline, magnet), key=magnet.distance)


def legal_grid_spots(outline: Outline, magnet: Magnet) -> Iterator[Magnet]:
    """Yield the magnet at each legal point of a coarse grid. Every string that the rules allow has some."""
    width, depth = outline.extent
    grid = ((width * column / 8, depth * row / 8) for column in range(-8, 9) for row in range(-8, 9))
    return (spot for x, y in grid if outline.contains(spot := magnet._replace(x=x, y=y).rounded()))


def random_spot(outline: Outline, rng: Random, size: float = 1.0) -> Magnet:
    """Return any legal position and heading, evenly drawn. It may well be on top of another magnet."""
    width, depth = outline.extent
    for _ in range(50):
        magnet = Magnet(rng.uniform(-width, width), rng.uniform(-depth, depth), rng.uniform(0, 360), size)
        if outline.contains(magnet := magnet.rounded()):
            return magnet
    return clamp_inside(magnet, outline)
