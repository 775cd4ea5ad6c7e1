"""The magnets' motion after a release, frame by frame. No Qt."""

from collections.abc import Sequence
from typing import Self

from mdapp.games.magnets.rules.events import Placed
from mdapp.physics.magnet import Magnet, shortest_rotation
from mdapp.physics.outline import Outline
from mdapp.physics.settling import SettleResult, SettlingRun
from mdapp.physics.simulation import Impact

_FAST = 60.0  # mm/s


class DropPlayback:
    """The motion of the magnets after a release, frame by frame. It simulates only as far as it is asked."""

    FRAME = 0.003  # simulated seconds: fine enough for slow motion

    def __init__(self, magnets: Sequence[Magnet], outline: Outline) -> None:
        self._settling = SettlingRun(magnets, outline)
        self._frames = [tuple(magnets)]

    @classmethod
    def after(cls, placed: Placed) -> Self:
        """Return the motion of whatever the hand left on the table."""
        lying = [magnet for number, magnet in enumerate(placed.nudged) if number not in placed.caught]
        return cls(lying if placed.held else [*lying, placed.at], placed.outline)

    @property
    def impacts(self) -> Sequence[Impact]:
        return self._settling.simulation.impacts

    def magnets_at_time(self, seconds: float) -> tuple[Magnet, ...]:
        while len(self._frames) <= seconds / self.FRAME and not self._settling.is_done:
            self._settling.run(self.FRAME)
            self._frames.append(self._settling.simulation.magnets)
        return self._frames[int(min(seconds / self.FRAME, len(self._frames) - 1))]

    def is_fast_at(self, seconds: float) -> bool:
        """Return whether any magnet is flying, and not just creeping or swivelling."""
        ways = map(Magnet.distance, self.magnets_at_time(seconds), self.magnets_at_time(seconds + self.FRAME))
        return max(ways, default=0) > _FAST * self.FRAME

    def first_move_times(self) -> dict[int, float]:
        """Return, by index, when each magnet first moved visibly."""
        self.magnets_at_time(float("inf"))
        times: dict[int, float] = {}
        for count, frame in enumerate(self._frames):
            for number, (before, now) in enumerate(zip(self._frames[0], frame, strict=True)):
                if number not in times and has_moved(before, now):
                    times[number] = count * self.FRAME
        return times

    def is_over_at(self, seconds: float) -> bool:
        return self._settling.is_done and seconds / self.FRAME >= len(self._frames) - 1

    def final_result(self) -> SettleResult:
        self.magnets_at_time(float("inf"))
        return self._settling.result()


def has_moved(before: Magnet, now: Magnet) -> bool:
    return before.distance(now) > 1 or abs(shortest_rotation(before.heading, now.heading)) > 15
