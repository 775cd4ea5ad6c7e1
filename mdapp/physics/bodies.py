"""Magnets as pymunk bodies, with table friction, contacts, and welds between those that have touched."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import batch

from mdapp.physics.field import Reals, Vectors
from mdapp.physics.magnet import GRAVITY, RADIUS, RESTING_FRICTION, SLIDING_FRICTION, TURNING_ARM, Magnet

_FIELDS = batch.BodyFields
_MOTION = _FIELDS.ANGLE | _FIELDS.POSITION | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY
_LOADS = _FIELDS.FORCE | _FIELDS.TORQUE
CREEP_SPEED = 1e-3  # mm/s: slower than this, friction holds


class Contact(NamedTuple):
    """Two magnets that have just touched, by index, and their relative speed."""

    first: int
    second: int
    speed: float  # mm/s


class RigidBodies:
    """The pymunk space in which each magnet is a disc with friction against the table."""

    def __init__(self, magnets: Sequence[Magnet]) -> None:
        self._magnets = magnets
        self._space = pymunk.Space()
        self._space.iterations = 2  # enough until magnets are welded
        self._ground = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._space.add(self._ground)
        self._bodies: list[pymunk.Body] = []
        self._discs: list[pymunk.Circle] = []
        self._friction_joints: list[tuple[pymunk.Constraint, pymunk.Constraint]] = []
        for magnet in magnets:
            self._add_magnet_body(magnet)
        self._contacts: list[Contact] = []
        numbers = {disc: number for number, disc in enumerate(self._discs)}
        self._space.on_collision(begin=_record_contact, data=(numbers, self._contacts))
        # pymunk lists the ground last, after the magnets.
        self._loads = np.zeros((len(magnets) + 1, 3))
        self._inward, self._outward = batch.Buffer(), batch.Buffer()
        self._inward.set_float_buf(self._loads)
        self._slipping = [(False, False)] * len(magnets)

    def read_motion(self) -> Reals:
        """Return a row for each magnet: angle, x, y, x speed, y speed, spin."""
        self._outward.clear()
        batch.get_space_bodies(self._space, _MOTION, self._outward)
        return np.frombuffer(self._outward.float_buf()).reshape(-1, 6)[:-1].copy()

    def set_loads(self, force: Vectors, torque: Reals) -> None:
        """Set the force and torque that act on each magnet in every step from now on."""
        self._loads[:-1, 0], self._loads[:-1, 1], self._loads[:-1, 2] = force.real, force.imag, torque

    def step(self, seconds: float) -> list[Contact]:
        """Advance the physics by one step, and return the contacts that began."""
        batch.set_space_bodies(self._space, _LOADS, self._inward)
        self._contacts.clear()
        self._space.step(seconds)
        return sorted(self._contacts)

    def update_friction(self, motion: Reals) -> list[float]:
        """Give each magnet resting or sliding friction, as it moves. Return the speed of each rim."""
        speeds = []
        for number, (along_x, along_y, spin) in enumerate(motion[:, 3:].tolist()):
            slide, turn = math.hypot(along_x, along_y), abs(spin) * RADIUS
            slipping = (slide > CREEP_SPEED, turn > CREEP_SPEED)
            if slipping != self._slipping[number]:
                self._slipping[number] = slipping
                self._set_friction(number, sliding=slipping[0], turning=slipping[1])
            speeds.append(slide + turn)
        return speeds

    def set_damping(self, kept_per_second: float) -> None:
        self._space.damping = kept_per_second

    def weld(self, first: int, second: int, ours: Sequence[int], theirs: Sequence[int]) -> None:
        """Join the clump `ours` to `theirs`, rim to rim at the two magnets that touched."""
        a, b = self._bodies[first], self._bodies[second]
        offset = b.position - a.position
        normal = offset.normalized() if offset.length > 1e-9 else pymunk.Vec2d(1, 0).rotated(a.angle)
        overlap = self._magnets[first].radius + self._magnets[second].radius - offset.length
        share = len(theirs) / (len(ours) + len(theirs))
        for members, shift in ((ours, -share), (theirs, 1 - share)):
            for member in members:
                self._bodies[member].position += normal * overlap * shift
                self._discs[member].filter = pymunk.ShapeFilter(group=first + 1)
        pin = pymunk.PivotJoint(a, b, a.position + normal * self._magnets[first].radius)
        self._space.iterations = 10
        self._space.add(pin, pymunk.GearJoint(a, b, b.angle - a.angle, 1))

    def freeze(self, number: int) -> None:
        """Stop a magnet, and let the others pass through it."""
        body = self._bodies[number]
        body.velocity, body.angular_velocity = (0, 0), 0
        self._discs[number].filter = pymunk.ShapeFilter(mask=0)

    def kinetic_energy(self) -> float:
        return sum(body.kinetic_energy for body in self._bodies) / 2  # pymunk leaves out the half

    def _add_magnet_body(self, magnet: Magnet) -> None:
        body = pymunk.Body(magnet.mass, pymunk.moment_for_circle(magnet.mass, 0, magnet.radius))
        body.position, body.angle = (magnet.x, magnet.y), math.radians(magnet.heading % 360)
        disc = pymunk.Circle(body, magnet.radius)
        # Joints with no bias and a capped force are friction that really sticks.
        slide = pymunk.PivotJoint(self._ground, body, (0, 0), (0, 0))
        turn = pymunk.GearJoint(self._ground, body, 0, 1)
        slide.max_bias = turn.max_bias = 0
        self._space.add(body, disc, slide, turn)
        self._bodies.append(body)
        self._discs.append(disc)
        self._friction_joints.append((slide, turn))
        self._set_friction(len(self._bodies) - 1, sliding=False, turning=False)

    def _set_friction(self, number: int, *, sliding: bool, turning: bool) -> None:
        magnet, (slide, turn) = self._magnets[number], self._friction_joints[number]
        weight = magnet.mass * GRAVITY
        slide.max_force = weight * (SLIDING_FRICTION if sliding else RESTING_FRICTION)
        arm = TURNING_ARM * magnet.radius
        turn.max_force = arm * weight * (SLIDING_FRICTION if turning else RESTING_FRICTION)


def _record_contact(
    arbiter: pymunk.Arbiter, _space: pymunk.Space, data: tuple[dict[pymunk.Shape, int], list[Contact]]
) -> None:
    numbers, contacts = data
    first, second = sorted(numbers[shape] for shape in arbiter.shapes)
    a, b = arbiter.bodies
    contacts.append(Contact(first, second, (a.velocity - b.velocity).length))
