"""Magnets on a table, moved by their forces in fixed steps, with or without a hand above them."""

import cmath
import math
from collections.abc import Callable, Sequence
from operator import gt
from typing import NamedTuple

import numpy as np

from mdapp.physics import field
from mdapp.physics.bodies import CREEP_SPEED, RigidBodies
from mdapp.physics.hand import Hand
from mdapp.physics.magnet import GRAVITY, MASS, RADIUS, THICKNESS, TIME_STEP, Magnet

_CALM = 0.018  # s without motion before the table counts as still
_CLUMP_NOISE = 1.0  # mm/s that the solver may leave in a welded clump
_MOST_STEPS = 8  # that reuse one computation of the forces
_SHORT_WAY = 0.3  # mm a step, at which the forces are computed twice as often
_RATES = np.array([5, 3, 4])  # the columns of a body's motion that change its angle, x and y
_CATCH_HEIGHT = 50.0  # mm: from higher up, no magnet can lift another
_CATCH_SPEED = 900.0  # mm/s: about how fast a magnet arrives at the hand


class Impact(NamedTuple):
    """A collision of two magnets. `second` is None if the magnet jumped up to the one in the hand."""

    time: float
    first: int
    second: int | None
    x: float
    y: float
    speed: float  # mm/s


class Simulation:
    """The deterministic physics of the magnets on a table. Each magnet keeps its index throughout."""

    def __init__(self, magnets: Sequence[Magnet], hand: Hand | None = None, step: float = TIME_STEP) -> None:
        self.hand = hand
        self.impacts: list[Impact] = []
        self.caught: list[int] = []
        self.removed: set[int] = set()
        self._initial_magnets = tuple(magnets)
        self._count = len(magnets)
        self._step = step
        self._steps = self._calm_steps = self._steps_on_loads = 0
        self._leftover_seconds = 0.0
        self._bodies = RigidBodies(magnets)
        self._start = self._bodies.read_motion()[:, :3].copy()
        self._clumps = [[number] for number in range(self._count)]
        everything = [*magnets, hand.magnet] if hand else magnets
        self._places, self._moments, self._sizes = field.Dipoles.from_magnets(everything)
        self._strengths = np.abs(self._moments[: self._count])
        self._lifted = field.flat_height_matrix(len(everything))
        self._noise = [CREEP_SPEED] * self._count
        self._update_dipoles(self._start)
        self._force, self._torque = field.compute_loads(self._places, self._moments, self._lifted)
        for first, second in field.touching_pairs(magnets):
            self._merge_clumps(first, second, _CATCH_SPEED)

    @property
    def time(self) -> float:
        """Return the simulated seconds so far. They do not pass while everything is still."""
        return self._steps * self._step

    @property
    def is_still(self) -> bool:
        return self._calm_steps * self._step >= _CALM and (self.hand is None or self.hand.is_still)

    @property
    def magnets(self) -> tuple[Magnet, ...]:
        """Return where each magnet is now. One that has not moved is exactly as it was given."""
        poses = self._bodies.read_motion()[:, :3]
        moved = np.abs(poses - self._start).max(1, initial=0.0).tolist()
        return tuple(
            Magnet(x, y, math.degrees(angle), given.size) if way > 1e-6 else given
            for given, way, (angle, x, y) in zip(self._initial_magnets, moved, poses.tolist(), strict=True)
        )

    @property
    def clumps(self) -> list[tuple[int, ...]]:
        """Return the groups of magnets that have touched."""
        return sorted({tuple(sorted(clump)) for clump in self._clumps if len(clump) > 1})

    @property
    def strains(self) -> list[float]:
        """Return each magnet's load as a share of its friction limit: above 1, it moves."""
        strains: list[float] = field.load_strain(self._force, self._torque, self._sizes).tolist()
        return strains[: self._count]

    @property
    def held_magnet_force(self) -> complex:
        """Return the force along the table on the held magnet, in multiples of its weight."""
        return complex(self._force[-1]) / (self.hand.magnet.mass * GRAVITY) if self.hand else 0j

    def energy(self) -> float:
        """Return the magnetic and kinetic energy of the magnets on the table."""
        lying = [magnet for number, magnet in enumerate(self.magnets) if number not in self.removed]
        return field.magnetic_energy(lying) + self._bodies.kinetic_energy()

    def advance(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        """Simulate whole steps, carrying leftover time over. Stop early at a still table, or on `until`."""
        self._leftover_seconds += seconds
        while self._leftover_seconds > self._step - 1e-9 and not self.is_still and not until():
            self._leftover_seconds -= self._step
            self.step()
        if self.is_still:
            self._leftover_seconds = 0.0

    def step(self) -> None:
        if self.hand and not self.hand.is_still:
            self.hand.step_toward_aim(self._step)
            self._calm_steps = 0
        if self._steps_on_loads == 0:
            self._update_loads()
        self._steps += 1
        self._steps_on_loads -= 1
        self._calm_steps += 1
        for contact in self._bodies.step(self._step):
            self._merge_clumps(*contact)

    def set_damping(self, kept_per_second: float) -> None:
        self._bodies.set_damping(kept_per_second)

    def remove_magnet(self, number: int) -> None:
        """Take a magnet off the table. It keeps its index and its last position."""
        self.removed.add(number)
        self._strengths[number] = 0.0
        self._moments[number] = 0.0
        self._bodies.freeze(number)
        self._calm_steps = 0

    def _update_loads(self) -> None:
        """Recompute the magnetic forces, which is the main cost. Slow magnets reuse them for some steps."""
        motion = self._bodies.read_motion()
        speeds = self._bodies.update_friction(motion)
        if any(map(gt, speeds, self._noise)):
            self._calm_steps = 0
        travel = max(speeds, default=0.0) * TIME_STEP
        self._steps_on_loads = max(1, min(self._steps, round(_MOST_STEPS / (1 + travel / _SHORT_WAY))))
        # pymunk moves a body before it speeds it up. Loads taken where the body will be, midway through
        # those steps, make this a symplectic method, which adds no energy.
        ahead = self._step * (self._steps_on_loads + 1) / 2
        self._update_dipoles(motion[:, :3] + motion.take(_RATES, 1) * ahead)
        if self.hand and self.hand.height < _CATCH_HEIGHT:
            self._stick_to_held_magnet(self.hand)
        self._force, self._torque = field.compute_loads(self._places, self._moments, self._lifted)
        self._bodies.set_loads(self._force[: self._count], self._torque[: self._count])

    def _update_dipoles(self, poses: field.Reals) -> None:
        """Copy the magnets' poses and the hand's into the arrays that the forces are computed from."""
        count = self._count
        self._places[:count] = poses[:, 1:].view(np.complex128)[:, 0]
        self._moments[:count] = self._strengths * np.exp(1j * poses[:, 0])
        if self.hand:
            held = self.hand.magnet
            self._places[count] = complex(held.x, held.y)
            self._moments[count] = cmath.rect(held.magnetic_moment, math.radians(held.heading))
            self._lifted[count, :count] = self._lifted[:count, count] = self.hand.height**2

    def _merge_clumps(self, first: int, second: int, speed: float) -> None:
        ours, theirs = self._clumps[first], self._clumps[second]
        if ours is theirs:
            return
        self._bodies.weld(first, second, ours, theirs)
        clump = ours + theirs
        for member in clump:
            self._clumps[member] = clump
            self._noise[member] = _CLUMP_NOISE
        # Forces within a rigid clump cancel, and would only make it jitter.
        self._lifted[np.ix_(clump, clump)] = field.FAR_APART
        self._steps_on_loads = self._calm_steps = 0
        x, y = self._bodies.read_motion()[[first, second], 1:3].mean(0).tolist()
        self.impacts.append(Impact(self.time, first, second, x, y, speed))

    def _stick_to_held_magnet(self, hand: Hand) -> None:
        """Stick to the held magnet each one that touches it, or that it pulls up by more than its weight."""
        places, sizes = self._places[:-1], self._sizes[:-1]
        place, moment = complex(self._places[-1]), complex(self._moments[-1])
        pull = field.upward_pull(places, self._moments[:-1], place, moment, hand.height)
        caught = pull > MASS * GRAVITY * sizes**2
        if hand.height < THICKNESS:
            caught |= np.abs(places - place) <= RADIUS * sizes + hand.magnet.radius
        for number in caught.nonzero()[0].tolist():
            if number not in self.removed:
                self.impacts.append(Impact(self.time, number, None, place.real, place.imag, _CATCH_SPEED))
                for member in self._clumps[number]:
                    self.caught.append(member)
                    self.remove_magnet(member)
