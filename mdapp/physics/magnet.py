"""A ferrite disc, magnetised along a diameter, and the constants of the table it lies on."""

import math
from typing import NamedTuple

RADIUS = 11.0  # mm
THICKNESS = 7.0  # mm
MASS = 13.0  # g
MOMENT = 0.80  # A·m²
GRAVITY = 9810.0  # mm/s²
RESTING_FRICTION = 0.40
SLIDING_FRICTION = 0.32
GRIP = RESTING_FRICTION * GRAVITY * MASS  # the most force that a standard magnet at rest withstands
TURNING_ARM = 2 / 3  # of the radius: where friction acts on a spinning disc
COUPLING = 1e11  # μ0/4π in g·mm⁵/s² per (A·m²)²
TIME_STEP = 0.001  # s


class Magnet(NamedTuple):
    """A magnet's position, size and `heading`: its north pole's direction in degrees from +x toward +y.

    `size` scales the radius. Thickness and material stay, so mass and moment follow the area.
    """

    x: float
    y: float
    heading: float
    size: float = 1.0

    @property
    def radius(self) -> float:
        return RADIUS * self.size

    @property
    def mass(self) -> float:
        return MASS * self.size**2

    @property
    def magnetic_moment(self) -> float:
        return MOMENT * self.size**2

    def distance(self, other: "Magnet") -> float:
        """Return the distance from centre to centre."""
        return math.hypot(self.x - other.x, self.y - other.y)

    def rounded(self) -> "Magnet":
        """Return a copy rounded to a hundredth of a millimetre and of a degree, heading in 0 to 360."""
        heading = round(self.heading % 360, 2) % 360
        return Magnet(round(self.x, 2) + 0.0, round(self.y, 2) + 0.0, heading, self.size)

    def toward(self, other: "Magnet", share: float) -> "Magnet":
        """Return a copy moved part of the way to `other`, rotating the short way round."""
        return Magnet(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.heading + shortest_rotation(self.heading, other.heading) * share,
            self.size,
        )


def shortest_rotation(start: float, end: float) -> float:
    """Return the shortest rotation from one heading to another, in degrees."""
    return (end - start + 180) % 360 - 180
