"""Where things lie on the screen. The rules think in millimetres, the scene in its own units."""

import math

from PySide6.QtCore import QPointF, QRectF

from mdapp.games.magnets.rules.checks import STRING_REACH
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import RADIUS, Magnet
from mdapp.physics.outline import Point
from mdapp.ui.scene.scene import BOARD

CENTRE = BOARD.center()
RING_MM = 18.0  # of the ring that a lesson or a hint draws
STRING_GRIP = 6.0  # mm either side of the string, within which a pointer takes it
_ROOM = (372.0, 340.0)  # for the string, either side of the centre
_LARGEST_SCALE = 3.9
_DISH_ROWS = {1: (-10,), 2: (-150, 140), 3: (-222, 2, 226)}
_LARGEST_DISH = {1: 102.0, 2: 92.0, 3: 80.0}


class TableLayout:
    """The scene's scale and dish positions. It is fixed for a game, so it leaves room to pull the string."""

    def __init__(self, view: View) -> None:
        self.reach: Point = view.outline.extent
        if view.options.pull_cord:
            self.reach = (STRING_REACH[0] * view.string_mm, STRING_REACH[1] * view.string_mm)
        self.scale = min(_ROOM[0] / self.reach[0], _ROOM[1] / self.reach[1], _LARGEST_SCALE)
        self.magnet_radius = RADIUS * self.scale
        players = len(view.hands)
        left = math.ceil(players / 2)
        margin = BOARD.right() - self.reach[0] * self.scale
        self.dish_radius = min(_LARGEST_DISH[1 if view.options.together else left], (margin - 42) / 2)
        x = BOARD.right() - max(self.dish_radius + 10, margin / 2 - 14)
        # Clockwise: up the left side and down the right.
        self.dish_centres = [QPointF(-x, y) for y in reversed(_DISH_ROWS[left])]
        self.dish_centres += [QPointF(x, y) for y in _DISH_ROWS.get(players - left, ())]
        # A team has no dishes of its own, but these on either side of the string.
        self.pile_centre, self.candles_centre = QPointF(-x, CENTRE.y() - 30), QPointF(x, CENTRE.y() + 20)

    def mm_to_scene(self, x: float, y: float) -> QPointF:
        return CENTRE + QPointF(x, y) * self.scale

    def scene_to_mm(self, point: QPointF) -> Point:
        offset = (point - CENTRE) / self.scale
        return offset.x(), offset.y()

    def magnet_centre(self, magnet: Magnet) -> QPointF:
        return self.mm_to_scene(magnet.x, magnet.y)

    def magnet_rect(self, magnet: Magnet) -> QRectF:
        return square(self.magnet_centre(magnet), magnet.radius * self.scale)


def square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
