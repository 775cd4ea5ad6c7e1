"""A loop of string of fixed length that can be pulled about the table, but never over a magnet."""

import math
from collections.abc import Callable, Sequence

import pymunk

from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline, Point

_STEP = 0.004  # s
_PULL_SPEED = 320.0  # mm/s: slow enough that no knot jumps a magnet
_PULL_FORCE = 3e5
_DRAG = 1e-40  # of the speed, kept each second: a string stops when the fingers do
_TIGHTEST_BEND = math.radians(28)  # between two links
_CLEARANCE = 0.6  # mm between the string and a magnet


class StringSimulation:
    """The string as a chain of knots. `outline` only takes shapes that hold all magnets and pass `allows`."""

    def __init__(
        self, outline: Outline, magnets: Sequence[Magnet], allows: Callable[[Outline], bool]
    ) -> None:
        self.outline = outline
        self._magnets = magnets
        self._allows = allows
        self._space = pymunk.Space()
        self._space.damping, self._space.iterations = _DRAG, 40
        self._fingers = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._space.add(self._fingers)
        self._grip: pymunk.PivotJoint | None = None
        self._link_length = outline.perimeter / len(outline.points)
        # The knots almost touch, so that the string cannot pass through itself.
        self._knot_radius = 0.47 * self._link_length
        self._knots = [self._add_chain_knot(point) for point in outline.points]
        self._join_knots()
        for magnet in magnets:
            # Wide enough that the straight link between two knots clears the magnet too.
            reach = math.hypot(magnet.radius + _CLEARANCE, self._link_length / 2) - self._knot_radius
            self._space.add(pymunk.Circle(self._space.static_body, max(reach, 1.0), (magnet.x, magnet.y)))

    @property
    def grabbed_knot_position(self) -> Point | None:
        return None if self._grip is None else (self._grip.b.position.x, self._grip.b.position.y)

    def grab_nearest_knot(self, point: Point) -> None:
        self.release_knot()
        knot = min(self._knots, key=lambda knot: knot.position.get_distance(point))
        self._grip = pymunk.PivotJoint(self._fingers, knot, (0, 0), (0, 0))
        self._grip.max_bias, self._grip.max_force, self._grip.error_bias = _PULL_SPEED, _PULL_FORCE, 1e-20
        self._space.add(self._grip)

    def release_knot(self) -> None:
        if self._grip is not None:
            self._space.remove(self._grip)
        self._grip = None

    def pull(self, toward: Point, seconds: float) -> bool:
        """Drag the grabbed knot toward a point for a while. Return whether the string moved."""
        self._fingers.position = toward
        for _ in range(max(1, round(seconds / _STEP))):
            self._space.step(_STEP)
        shape = Outline(tuple((round(k.position.x, 2), round(k.position.y, 2)) for k in self._knots))
        if max(map(math.dist, shape.points, self.outline.points)) < 0.05:
            return False
        if all(map(shape.contains, self._magnets)) and self._allows(shape):
            self.outline = shape
            return True
        for knot, point in zip(self._knots, self.outline.points, strict=True):
            knot.position, knot.velocity = point, (0, 0)
        return False

    def _add_chain_knot(self, point: Point) -> pymunk.Body:
        knot = pymunk.Body(1.0, math.inf)
        knot.position = point
        self._space.add(knot, pymunk.Circle(knot, self._knot_radius))
        return knot

    def _join_knots(self) -> None:
        length = self._link_length
        span = 2 * length * math.cos(_TIGHTEST_BEND / 2)
        for number, knot in enumerate(self._knots):
            link = pymunk.PinJoint(self._knots[number - 1], knot)
            link.distance, link.error_bias = length, 1e-20
            stiffness = pymunk.SlideJoint(self._knots[number - 2], knot, (0, 0), (0, 0), span, 3 * length)
            self._space.add(link, stiffness)
