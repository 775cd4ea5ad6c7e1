"""The hand's motion in a move, over time. No Qt."""

import cmath
import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.live_turn import FRAME, Pose
from mdapp.games.magnets.rules.moves import Waypoint
from mdapp.games.magnets.table.playback import has_moved
from mdapp.physics.hand import HOVER_HEIGHT
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Point

_BRINK_HEIGHT = 28.0  # mm
_ROUND_SECONDS, _ROUND_POINTS = 0.4, 12


@dataclass(frozen=True)
class HandMotion:
    """The hand's motion up to the release, as poses at rising times."""

    times: Sequence[float]
    poses: Sequence[Pose]
    is_eased: bool = False  # it comes to a halt at each pose

    @classmethod
    def from_frames(cls, poses: Sequence[Pose]) -> Self:
        return cls([FRAME * count for count in range(len(poses) + 1)], [*poses, poses[-1]])

    @classmethod
    def as_recorded(cls, placed: Placed, dish: Point, *, is_steady: bool) -> Self:
        """Return the motion along a move's path or, with none, from the dish to the spot."""
        at = placed.at
        path: Sequence[Waypoint] = placed.path or (
            (0.0, *dish, HOVER_HEIGHT, at.heading - 50),
            (0.4, at.x, at.y, HOVER_HEIGHT, at.heading),
            (0.62, at.x, at.y, 14, at.heading),
        )
        if is_steady and placed.outline.clearance(*path[0][1:3]) < 0 and math.dist(dish, path[0][1:3]) > 1:
            path = _from_dish(dish, path)
        times = list(accumulate((point[0] for point in path), max))
        hand = [
            (Magnet(x, y, heading, at.size), min(max(up, 0), HOVER_HEIGHT)) for _, x, y, up, heading in path
        ]
        hand.append((at, 0.01))
        ways = [
            _nudged_way(before, after, hand)
            for before, after in zip(placed.before, placed.nudged, strict=True)
        ]
        poses = [Pose(*pose, [way[count] for way in ways]) for count, pose in enumerate(hand)]
        return cls([*times, times[-1] + 0.12], poses, is_eased=not placed.path)

    @property
    def seconds(self) -> float:
        return self.times[-1]

    def pose_at(self, seconds: float) -> Pose:
        leg = min(max(bisect_right(self.times, seconds), 1), len(self.times) - 1)
        start, end = self.times[leg - 1 : leg + 1]
        share = min(max((seconds - start) / (end - start or 1), 0), 1)
        if self.is_eased:
            share *= share * (3 - 2 * share)
        return self.poses[leg - 1].toward(self.poses[leg], share)

    def brink(self) -> float:
        """Return the last moment for a wind-up: before the hand is low at its spot, or a magnet moves."""
        first, spot = self.poses[0], self.poses[-1].held
        for count, pose in enumerate(self.poses[1:]):
            is_there = pose.height < _BRINK_HEIGHT and pose.held.distance(spot) < 1
            if is_there or any(map(has_moved, first.table, pose.table)):
                return self.times[count]
        return self.seconds


def _from_dish(dish: Point, path: Sequence[Waypoint]) -> list[Waypoint]:
    """Return a path that begins elsewhere, with a way round the table from the dish put before it."""
    _, x, y, height, heading = path[0]
    start = complex(*dish)
    spiral = cmath.log(complex(x, y) / start)
    shares = (count / _ROUND_POINTS for count in range(_ROUND_POINTS))
    way = [(share * _ROUND_SECONDS, start * cmath.exp(spiral * share)) for share in shares]
    later: list[Waypoint] = [(point[0] + _ROUND_SECONDS, *point[1:]) for point in path]
    return [(time, at.real, at.imag, height, heading) for time, at in way] + later


def _nudged_way(before: Magnet, after: Magnet, hand: Sequence[tuple[Magnet, float]]) -> list[Magnet]:
    """Return where a magnet lies at each pose of the hand. It moves while the hand is near it."""
    if before == after:
        return [before] * len(hand)
    effort = list(accumulate((1 + before.distance(held) ** 2 + up**2) ** -3 for held, up in hand))
    return [before.toward(after, done / effort[-1]) for done in effort]
