"""A hand that carries one magnet above the table, smoothly and no faster than a real one."""

import math
from dataclasses import dataclass

from mdapp.physics.magnet import Magnet, shortest_rotation

# mm: the lowest that a magnet is carried; it then puts a third of a strain on the one below.
HOVER_HEIGHT = 80.0
MAX_HEIGHT = 400.0  # mm
LOW_HEIGHT = 22.0  # mm: low enough to lift a magnet that is right below
MIN_HEIGHT = 1.0  # mm: skimming the table
TOP_SPEED = 2500.0  # mm/s
LOW_SPEED = 500.0  # mm/s: any faster, and a flick would pass a magnet before that could answer

_FOLLOW = 0.030  # s: how closely the hand follows its aim
_TOP_SPIN = 1100.0  # degrees a second, so that a flip is seen
_SINK = 0.3  # s: the descent slows as it nears the table, so that the player can still lift it
_LANDING = 14.0  # mm/s
_FAST_DESCENT_FACTOR = 4.0
_OVER = 10.0  # mm: the hand starts down only when it is this near its aim
_RISE = 0.15  # s, from the table to wherever the hand is going
_NEAR = 0.005  # mm or degrees: near enough to have arrived


@dataclass
class Hand:
    """The simulated hand that carries a magnet toward `aim` and `aim_height`."""

    magnet: Magnet
    height: float
    aim: Magnet
    aim_height: float
    is_descending_fast: bool = False
    top_speed: float = TOP_SPEED
    _is_sinking: bool = False

    @classmethod
    def from_magnet(cls, magnet: Magnet, height: float = HOVER_HEIGHT) -> "Hand":
        return cls(magnet, height, magnet, height)

    @property
    def is_still(self) -> bool:
        return self.magnet == self.aim and self.height == self.aim_height

    def step_toward_aim(self, seconds: float) -> None:
        if self.height > self.aim_height:
            self._descend(seconds)
        else:
            self._is_sinking = False
            self.height = min(self.aim_height, self.height + self.aim_height * seconds / _RISE)
        if self.magnet != self.aim:
            self._ease_toward_aim(seconds)

    def _descend(self, seconds: float) -> None:
        self._is_sinking = self._is_sinking or self.magnet.distance(self.aim) < _OVER
        if self._is_sinking:
            factor = _FAST_DESCENT_FACTOR if self.is_descending_fast else 1
            speed = (_LANDING + (self.height - self.aim_height) / _SINK) * factor
            self.height = max(self.aim_height, self.height - speed * seconds)

    def _ease_toward_aim(self, seconds: float) -> None:
        gap = self.magnet.distance(self.aim)
        if gap < _NEAR and abs(shortest_rotation(self.magnet.heading, self.aim.heading)) < _NEAR:
            self.magnet = self.aim
            return
        share = 1 - math.exp(-seconds / _FOLLOW)
        if gap * share > self.top_speed * seconds:
            share = self.top_speed * seconds / gap
        eased, most = self.magnet.toward(self.aim, share), _TOP_SPIN * seconds
        if abs(turn := eased.heading - self.magnet.heading) > most:
            eased = eased._replace(heading=self.magnet.heading + math.copysign(most, turn))
        self.magnet = eased
