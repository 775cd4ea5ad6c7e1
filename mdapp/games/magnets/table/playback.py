"""A move's motion over time: the hand's path over the table, and the magnets frame by frame. No Qt."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.moves import Waypoint
from mdapp.physics.hand import HOVER_HEIGHT
from mdapp.physics.magnet import Magnet, shortest_rotation
from mdapp.physics.outline import Outline, Point
from mdapp.physics.settling import SettleResult, SettlingRun
from mdapp.physics.simulation import Impact

_FRAME = 0.003  # simulated seconds: fine enough for slow motion


class DropPlayback:
    """The motion of the magnets after a release, frame by frame. It simulates only as far as it is asked."""

    def __init__(self, magnets: Sequence[Magnet], outline: Outline) -> None:
        self._settling = SettlingRun(magnets, outline)
        self._frames = [tuple(magnets)]

    @property
    def impacts(self) -> Sequence[Impact]:
        return self._settling.simulation.impacts

    def magnets_at_time(self, seconds: float) -> tuple[Magnet, ...]:
        while len(self._frames) <= seconds / _FRAME and not self._settling.is_done:
            self._settling.run(_FRAME)
            self._frames.append(self._settling.simulation.magnets)
        return self._frames[int(min(seconds / _FRAME, len(self._frames) - 1))]

    def first_move_times(self) -> dict[int, float]:
        """Return, by index, when each magnet first moved visibly."""
        self.magnets_at_time(float("inf"))
        times: dict[int, float] = {}
        for count, frame in enumerate(self._frames):
            for number, (before, now) in enumerate(zip(self._frames[0], frame, strict=True)):
                if number not in times and has_moved(before, now):
                    times[number] = count * _FRAME
        return times

    def is_over_at(self, seconds: float) -> bool:
        return self._settling.is_done and seconds / _FRAME >= len(self._frames) - 1

    def final_result(self) -> SettleResult:
        self.magnets_at_time(float("inf"))
        return self._settling.result()


class HandApproach:
    """The hand's motion in a recorded move: along its path or, with none, from the dish to the spot."""

    def __init__(self, placed: Placed, dish: Point) -> None:
        at = placed.at
        path: Sequence[Waypoint] = placed.path or (
            (0.0, *dish, HOVER_HEIGHT, at.heading - 50),
            (0.4, at.x, at.y, HOVER_HEIGHT, at.heading),
            (0.62, at.x, at.y, 14, at.heading),
        )
        self._times = list(accumulate((point[0] for point in path), max))
        self._poses = [
            (Magnet(x, y, heading, at.size), min(max(up, 0), HOVER_HEIGHT)) for _, x, y, up, heading in path
        ]
        self.seconds = self._times[-1] + 0.12
        self._times.append(self.seconds)
        self._poses.append((at, 0.01))
        self._is_invented = not placed.path
        self._before, self._nudged = placed.before, placed.nudged
        # A nudged magnet moves while the hand is near it.
        self._efforts = [
            list(accumulate((1 + magnet.distance(held) ** 2 + up**2) ** -3 for held, up in self._poses))
            for magnet in placed.before
        ]

    def state_at_time(self, seconds: float) -> tuple[Magnet, float, list[Magnet]]:
        """Return the held magnet, its height, and the magnets on the table."""
        leg = min(max(bisect_right(self._times, seconds), 1), len(self._times) - 1)
        start, end = self._times[leg - 1 : leg + 1]
        share = min(max((seconds - start) / (end - start or 1), 0), 1)
        if self._is_invented:
            share *= share * (3 - 2 * share)
        (held, low), (next_held, high) = self._poses[leg - 1 : leg + 1]
        table = [
            before.toward(nudged, (effort[leg - 1] + (effort[leg] - effort[leg - 1]) * share) / effort[-1])
            for before, nudged, effort in zip(self._before, self._nudged, self._efforts, strict=True)
        ]
        return held.toward(next_held, share), low + (high - low) * share, table


def has_moved(before: Magnet, now: Magnet) -> bool:
    return before.distance(now) > 1 or abs(shortest_rotation(before.heading, now.heading)) > 15
