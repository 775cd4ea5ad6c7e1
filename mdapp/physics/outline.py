"""The closed curve that the string lies in, and what is wholly inside it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, combinations

from mdapp.physics.magnet import Magnet

Point = tuple[float, float]

LINK_COUNT = 64  # straight pieces in a string
_SLACK = 1e-9  # a magnet that just touches the line is inside


@dataclass(frozen=True)
class Outline:
    """The string's shape: a polygon, or the exact circle through its points if `radius` is given."""

    points: tuple[Point, ...]
    radius: float | None = None

    def clearance(self, x: float, y: float) -> float:
        """Return the distance from a point to the outline: positive inside, negative outside."""
        if self.radius is not None:
            return self.radius - math.hypot(x, y)
        nearest, inside = math.inf, False
        for (ax, ay), (bx, by) in self.segments():
            dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
            along = min(1.0, max(0.0, (px * dx + py * dy) / (dx * dx + dy * dy or 1.0)))
            nearest = min(nearest, math.hypot(px - along * dx, py - along * dy))
            if (ay > y) != (by > y) and px < dx * py / dy:
                inside = not inside
        return nearest if inside else -nearest

    def contains(self, magnet: Magnet, margin: float = 0.0) -> bool:
        """Return whether the magnet is wholly inside, with `margin` millimetres to spare."""
        return self.clearance(magnet.x, magnet.y) >= magnet.radius + margin - _SLACK

    def segments(self) -> Iterator[tuple[Point, Point]]:
        return zip(self.points, self.points[1:] + self.points[:1], strict=True)

    @cached_property
    def perimeter(self) -> float:
        if self.radius is not None:
            return math.tau * self.radius
        return sum(math.dist(a, b) for a, b in self.segments())

    @property
    def signed_area(self) -> float:
        """Return the polygon's area, which is negative if its points run from +y toward +x."""
        return sum(ax * by - ay * bx for (ax, ay), (bx, by) in self.segments()) / 2

    @cached_property
    def extent(self) -> Point:
        """Return how far the outline reaches from the origin, along x and along y."""
        return max(abs(x) for x, _ in self.points), max(abs(y) for _, y in self.points)

    def is_self_intersecting(self) -> bool:
        return any(
            _cross_product(a, b, c) * _cross_product(a, b, d) < 0
            and _cross_product(c, d, a) * _cross_product(c, d, b) < 0
            for (a, b), (c, d) in combinations(self.segments(), 2)
        )


def _cross_product(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@lru_cache(maxsize=32)
def circle(diameter: float) -> Outline:
    radius = diameter / 2
    turns = (math.tau * link / LINK_COUNT for link in range(LINK_COUNT))
    return Outline(tuple((radius * math.cos(t), radius * math.sin(t)) for t in turns), radius)


@lru_cache(maxsize=32)
def oval(diameter: float) -> Outline:
    """Return an ellipse with the perimeter of a circle of this diameter."""
    return _outline_along(diameter, lambda t: (1.4 * math.cos(t), math.sin(t)))


@lru_cache(maxsize=32)
def waist(diameter: float) -> Outline:
    """Return two lobes and a neck, with the perimeter of a circle of this diameter."""
    return _outline_along(diameter, lambda t: (math.cos(t), math.sin(t) * (0.36 + 0.86 * math.cos(t) ** 2)))


def _outline_along(diameter: float, curve: Callable[[float], Point]) -> Outline:
    """Return an outline of equal links along the curve, scaled to the string's length."""
    fine = [curve(math.tau * step / 4096) for step in range(4097)]
    run = list(accumulate(map(math.dist, fine, fine[1:]), initial=0.0))
    knots: list[Point] = []
    for point, distance in zip(fine[:-1], run, strict=False):
        if distance >= run[-1] * len(knots) / LINK_COUNT - _SLACK:
            knots.append(point)
    scale = math.pi * diameter / Outline(tuple(knots)).perimeter
    return Outline(tuple((x * scale, y * scale) for x, y in knots))
