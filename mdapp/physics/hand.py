"""A hand that carries one stone above the table, smoothly and no faster than a real one."""

import math
from dataclasses import dataclass

from mdapp.physics.stone import Stone, turn_between

HOVER = 80.0  # mm: the lowest that a stone is carried; it then puts a third of a strain on the one below
HIGHEST = 400.0  # mm
LOW = 1.0  # mm: skimming the table

_FOLLOW = 0.030  # s: how closely the hand follows its aim
_TOP_SPEED = 2500.0  # mm/s
_SINK = 0.3  # s: the descent slows as it nears the table, so there is time to think again
_LANDING = 14.0  # mm/s
_HASTE = 4.0
_OVER = 10.0  # mm: the hand starts down only when it is this near its aim
_RISE = 0.15  # s, from the table to wherever the hand is going
_NEAR = 0.005  # mm or degrees: near enough to have arrived


@dataclass
class Hand:
    """Set `aim` and `aim_height`; `step` takes `stone` and `height` there."""

    stone: Stone
    height: float
    aim: Stone
    aim_height: float
    hasty: bool = False  # comes down fast
    _is_sinking: bool = False

    @classmethod
    def holding(cls, stone: Stone, height: float = HOVER) -> "Hand":
        return cls(stone, height, stone, height)

    @property
    def is_still(self) -> bool:
        return self.stone == self.aim and self.height == self.aim_height

    def step(self, seconds: float) -> None:
        if self.height > self.aim_height:
            self._sink(seconds)
        else:
            self._is_sinking = False
            self.height = min(self.aim_height, self.height + self.aim_height * seconds / _RISE)
        if self.stone != self.aim:
            self._follow(seconds)

    def _sink(self, seconds: float) -> None:
        self._is_sinking = self._is_sinking or self.stone.distance(self.aim) < _OVER
        if self._is_sinking:
            speed = (_LANDING + (self.height - self.aim_height) / _SINK) * (_HASTE if self.hasty else 1)
            self.height = max(self.aim_height, self.height - speed * seconds)

    def _follow(self, seconds: float) -> None:
        gap = self.stone.distance(self.aim)
        if gap < _NEAR and abs(turn_between(self.stone.heading, self.aim.heading)) < _NEAR:
            self.stone = self.aim
            return
        share = 1 - math.exp(-seconds / _FOLLOW)
        if gap * share > _TOP_SPEED * seconds:
            share = _TOP_SPEED * seconds / gap
        self.stone = self.stone.toward(self.aim, share)
