"""Things on a board that answer a poke with a motion and a sound, and play no part in the game."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF

from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.scene.items import AIR_Z, GLOW_Z, PixmapScene, Sprite

RESTING_Z, MOVING_Z = GLOW_Z - 500, AIR_Z + 50  # under every piece, and over the hand that pokes it


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    degrees: float = 0
    scale: float = 1


class Toy(NamedTuple):
    """A toy, whose art is `toys/<name>` at rest and `toys/<name>_poked` while it moves."""

    name: str
    at: QPointF
    sound: str
    motion: Callable[[float], Pose]  # from 0 to 1
    seconds: float = 0.8
    radius: float = 28  # within which a press pokes it


class ToySprite(Sprite):
    def __init__(self, scene: PixmapScene, toy: Toy) -> None:
        super().__init__(scene, f"toys/{toy.name}")
        self.toy, self.is_moving = toy, False
        self.place(toy.at, RESTING_Z)

    def start_moving(self) -> Script:
        """Wake the toy, and return the script that moves it and puts it back."""
        self.is_moving = True
        self.set_art(f"toys/{self.toy.name}_poked")
        self.setZValue(MOVING_Z)
        return self._move()

    def _move(self) -> Script:
        yield Tween(self.toy.seconds, lambda t: self._set_pose(self.toy.motion(t)), Ease.Linear)
        self._set_pose(Pose())
        self.set_art(f"toys/{self.toy.name}")
        self.setZValue(RESTING_Z)
        self.is_moving = False

    def _set_pose(self, pose: Pose) -> None:
        self.place(self.toy.at + QPointF(pose.x, pose.y), scale=pose.scale)
        self.setRotation(pose.degrees)


def hop(t: float) -> Pose:
    """Jump, and bounce once more."""
    return Pose(y=-34 * (1 - t) * abs(math.sin(math.tau * t)), degrees=10 * _swing(t, 2))


def somersault(t: float) -> Pose:
    return Pose(y=-26 * math.sin(math.pi * t), degrees=-360 * _ease(t))


def wobble(t: float) -> Pose:
    return Pose(degrees=14 * _swing(t, 3), scale=1 + 0.12 * math.sin(math.pi * t))


def bungee(t: float) -> Pose:
    return Pose(y=90 * (1 - t) * math.sin(2.5 * math.pi * t) ** 2, degrees=4 * _swing(t, 2))


def spin(t: float) -> Pose:
    """Whirl round three times, overshoot and settle."""
    return Pose(degrees=1080 * (1 - (1 - t) ** 5) + 120 * t * _swing(t, 3))


def chase_tail(t: float) -> Pose:
    angle = math.tau * _ease(t)
    return Pose(24 * math.sin(angle), 24 * (math.cos(angle) - 1), -math.degrees(angle))


def fly_round(t: float) -> Pose:
    """Rise toward the eye, fly a figure of eight, and land."""
    angle = math.tau * _ease(t)
    sway, height = 50 * math.sin(angle), math.sin(math.pi * t)
    return Pose(-sway, 16 * math.sin(2 * angle) + 30 * height, sway, 1 + 0.4 * height)


def _swing(t: float, times: int) -> float:
    return (1 - t) * math.sin(times * math.tau * t)


def _ease(t: float) -> float:
    return t * t * (3 - 2 * t)
