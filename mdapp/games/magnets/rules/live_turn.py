"""A turn while the magnet is in the hand."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from mdapp.games.magnets.rules.checks import is_legal_outline, with_turn_so_far
from mdapp.games.magnets.rules.moves import (
    MAX_PATH_POINTS,
    Place,
    Positions,
    TurnSoFar,
    Waypoint,
    to_position,
    to_positions,
)
from mdapp.games.magnets.rules.spots import clamp_inside, with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.field import safe_height
from mdapp.physics.hand import HOVER_HEIGHT, LOW_HEIGHT, LOW_SPEED, MIN_HEIGHT, TOP_SPEED, Hand
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Point
from mdapp.physics.simulation import Simulation
from mdapp.physics.string_simulation import StringSimulation

_LET_GO_HEIGHT = 14.0  # mm, from which a magnet falls the rest of the way
_FORGIVEN = 4.0  # mm beyond the string from which an aim is still drawn inside
_RAMP = 8.0  # mm beyond the string, over which a steady hand comes down
_STEADY_SLICE = 0.006  # seconds, so that a flick in a slow frame cannot pass high over a magnet
_PLAIN_PATH = 14  # points, where nothing was nudged
_REPLAY_SECONDS = 3.0  # a longer way is replayed faster
_MOST_SAMPLES = 2000
FRAME = 1 / 60  # seconds
_MOST_FRAMES = 180  # in which the hand arrives, and the table comes to rest


class Pose(NamedTuple):
    """The held magnet, its height as it is drawn, and the magnets on the table."""

    held: Magnet
    height: float
    table: Sequence[Magnet]

    def toward(self, other: "Pose", share: float) -> "Pose":
        table = [start.toward(end, share) for start, end in zip(self.table, other.table, strict=True)]
        height = self.height + (other.height - self.height) * share
        return Pose(self.held.toward(other.held, share), height, table)


class LiveTurn:
    """A turn in progress: the simulated hand, magnets and string before the move is made."""

    def __init__(self, view: View, dish: Point, so_far: object = None, heading: float = 0) -> None:
        self.view = view
        now = with_turn_so_far(view, so_far)
        self.outline, table = now.outline, now.table
        self._hover = self._safe_hover_height(table)
        size = min(view.playable_sizes, key=lambda size: abs(size - 1))
        self.hand = Hand.from_magnet(Magnet(*dish, heading, size), self._hover)
        self.simulation = Simulation(table, self.hand)
        self.is_aim_inside = False
        self.is_pressed = False
        self.press_depth = 1.0  # how far a press lowers the magnet: a trigger can stop short of the table
        self.is_dropping = False
        self.grabbed_string: StringSimulation | None = None
        self._last_inside: Magnet | None = None
        self._trail: list[Waypoint] = [(0, *dish, HOVER_HEIGHT, heading)]

    @property
    def table_magnets(self) -> tuple[Magnet, ...]:
        return self.simulation.magnets

    @property
    def display_height(self) -> float:
        """Return the height to draw the hand at, which hides that it stays higher over unstable magnets."""
        if self.view.options.steady_hand:
            return min(HOVER_HEIGHT, self.hand.height)
        return min(HOVER_HEIGHT, self.hand.height * HOVER_HEIGHT / self._hover)

    @property
    def pulled_string(self) -> tuple[Point, ...] | None:
        return None if self.outline is self.view.outline else self.outline.points

    @property
    def so_far(self) -> dict[str, object] | None:
        """Return what the turn has changed, as a record keeps it, if it has changed anything."""
        string, nudged = self.pulled_string, self._nudged()
        return TurnSoFar(cord=string, nudged=nudged).as_json() if string or nudged else None

    @property
    def can_pull_string(self) -> bool:
        """Return whether the options allow pulling the string, and this turn's one pull is unused."""
        return self.view.options.pull_cord and self.pulled_string is None

    def aim_at(self, x: float, y: float) -> None:
        """Set where the hand is going. Outside the string it rises, so a finger can take a magnet back."""
        aim = self.hand.aim._replace(x=x, y=y)
        self.is_aim_inside = self.outline.clearance(x, y) > -_FORGIVEN
        self.hand.aim = clamp_inside(aim, self.outline) if self.is_aim_inside else aim
        self.set_pressed(self.is_pressed)

    def rotate_magnet(self, degrees: float) -> None:
        self.hand.aim = self.hand.aim._replace(heading=(self.hand.aim.heading + degrees) % 360)

    def set_pressed(self, pressed: bool) -> None:
        """Lower the hand toward the table if pressed, or else raise it to a safe height."""
        self.is_pressed = pressed
        if pressed and self.is_aim_inside:
            # Finest near the table, where the field is strongest.
            self.hand.aim_height = MIN_HEIGHT + (self._ceiling() - MIN_HEIGHT) * (1 - self.press_depth) ** 2
        elif self.view.options.steady_hand:
            self.hand.aim_height = self._ceiling()
        elif self.hand.aim_height != self._hover:
            self._hover = max(self.hand.height, self._safe_hover_height(self.table_magnets))
            self.hand.aim_height = self._hover

    def drop(self) -> None:
        """Lower the magnet quickly and release it. The aim must be inside the string."""
        self.press_depth = 1
        self.set_pressed(True)
        self.is_dropping = self.hand.is_descending_fast = True

    @property
    def can_swap(self) -> bool:
        """False while a steady hand is inside the string, as its magnet must come all the way in."""
        return not self.view.options.steady_hand or self.outline.clearance(*self.hand.magnet[:2]) < 0

    def select_magnet_size(self, size: float) -> None:
        hand = self.hand
        hand.magnet, hand.aim = hand.magnet._replace(size=size), hand.aim._replace(size=size)
        self.set_pressed(False)
        hand.height = self._ceiling()
        self.aim_at(hand.aim.x, hand.aim.y)
        self.simulation = Simulation(self.table_magnets, hand)

    def grab_string(self, point: Point) -> None:
        # The rules check the string against the table as it was before any nudge.
        magnets = list(dict.fromkeys(self.view.table + self.table_magnets))
        self.grabbed_string = StringSimulation(self.outline, magnets, partial(is_legal_outline, self.view))
        self.grabbed_string.grab_nearest_knot(point)

    def pull_string(self, toward: Point, seconds: float) -> bool:
        if self.grabbed_string is None or not self.grabbed_string.pull(toward, seconds):
            return False
        self.outline = self.grabbed_string.outline
        return True

    def advance(self, seconds: float, dice: Random) -> Place | None:
        """Simulate some time. Return the move, still without its `rest`, if that ended the turn."""
        hand, simulation, was_still = self.hand, self.simulation, self.hand.is_still
        slices = math.ceil(seconds / _STEADY_SLICE) if self.view.options.steady_hand else 1
        for _ in range(slices):
            self._keep_low()
            simulation.advance(
                seconds / slices, until=lambda: simulation.impacts or self._is_ready_to_release()
            )
        if not was_still:
            self._record_waypoint(seconds)
        pairs = zip(self.table_magnets, self.view.table, strict=True)
        moved = (now for now, before in pairs if now is not before)
        if simulation.impacts or not all(self.outline.contains(magnet.rounded()) for magnet in moved):
            last = (self._last_inside or hand.magnet)._replace(size=hand.magnet.size)
            return self._build_move(clamp_inside(last, self.outline), held=True)
        if self._is_ready_to_release():
            return self._build_move(with_hand_wobble(hand.aim, self.outline, dice), held=False)
        return None

    def run_to_end(self, dice: Random) -> tuple[Place | None, list[Pose]]:
        """Simulate at once until the turn ends or all is still. Return any move, and the frames before."""
        poses: list[Pose] = []
        for _ in range(_MOST_FRAMES):
            move = self.advance(FRAME, dice)
            if move or self.simulation.is_still:
                return move, poses
            poses.append(Pose(self.hand.magnet, self.display_height, self.table_magnets))
        return None, poses

    def _safe_hover_height(self, magnets: tuple[Magnet, ...]) -> float:
        """Return a carrying height that moves no magnet, as merely pointing must never cost a clump."""
        return safe_height(magnets, max(self.view.playable_sizes))

    def _ceiling(self) -> float:
        """Return the height at which the hand carries its magnet here. A steady hand is low in the string."""
        if not self.view.options.steady_hand:
            return self._hover
        out = min(1, max(0, -self.outline.clearance(*self.hand.magnet[:2]) / _RAMP))
        return LOW_HEIGHT + (self._hover - LOW_HEIGHT) * out

    def _keep_low(self) -> None:
        if self.view.options.steady_hand:
            ceiling = self._ceiling()
            self.hand.height = min(self.hand.height, ceiling)
            self.hand.top_speed = LOW_SPEED if ceiling < self._hover else TOP_SPEED
            self.set_pressed(self.is_pressed)

    def _is_ready_to_release(self) -> bool:
        hand = self.hand
        return self.is_dropping and hand.height <= _LET_GO_HEIGHT and hand.magnet.distance(hand.aim) < 1

    def _record_waypoint(self, seconds: float) -> None:
        magnet = self.hand.magnet
        if self.outline.contains(magnet):
            self._last_inside = magnet
        time = self._trail[-1][0] + seconds
        self._trail.append((time, magnet.x, magnet.y, self.display_height, magnet.heading))
        if len(self._trail) > _MOST_SAMPLES:
            self._trail = self._trail[::2]

    def _nudged(self) -> Positions | None:
        """Return where the magnets lie now, if the hand has moved any."""
        pairs = zip(self.table_magnets, self.view.table, strict=True)
        table = tuple(before if now is before else now.rounded() for now, before in pairs)
        return None if table == self.view.table else to_positions(table)

    def _build_move(self, at: Magnet, *, held: bool) -> Place:
        nudged = self._nudged()
        return Place(
            at=to_position(at),
            cord=self.pulled_string,
            nudged=nudged,
            held=held,
            caught=tuple(sorted(self.simulation.caught)),
            path=self._downsampled_hand_path(
                MAX_PATH_POINTS if nudged or self.view.options.steady_hand else _PLAIN_PATH
            ),
        )

    def _downsampled_hand_path(self, most: int) -> tuple[Waypoint, ...]:
        trail, count = self._trail, min(most, len(self._trail))
        pace = _REPLAY_SECONDS / max(trail[-1][0], _REPLAY_SECONDS)
        chosen = (trail[index * (len(trail) - 1) // max(1, count - 1)] for index in range(count))
        return tuple(
            (round(time * pace, 2), round(x, 1), round(y, 1), round(height), round(heading % 360))
            for time, x, y, height, heading in chosen
        )
