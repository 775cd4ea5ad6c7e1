"""A player's dish of stones, with his sign, his name and their number."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF

from mdapp.core.seats import Seat
from mdapp.games.magnets.table.items import ART_RADIUS, DISH_Z, FlatCutout
from mdapp.games.magnets.table.layout import square
from mdapp.ui.i18n.text import name_of
from mdapp.ui.scene.items import Caption, Glow, PixmapItem, TokenItem, discard
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import art

_WELL = 0.76  # of the dish's radius
# By the most stones that a player starts with: rings of so many stones, so many stone radii from the middle.
_RINGS = {
    4: ((4, 1.5), (1, 0), (4, 1.1), (9, 1.4)),
    7: ((6, 2.08), (1, 0), (4, 1.3), (9, 1.9)),
    20: ((9, 3.1), (3, 1.18), (8, 2.2)),
}


class Dish:
    def __init__(self, scene: Scene, seat: Seat, centre: QPointF, radius: float, share: int) -> None:
        self.centre, self._radius = centre, radius
        self._scene = scene
        self._rings = next(rings for most, rings in _RINGS.items() if share <= most)
        self.stone_radius = radius * _WELL / (self._rings[0][1] + 1.05)
        self.sizes: tuple[float, ...] = ()
        self._stones: list[PixmapItem] = []
        self._glow = Glow(scene, square(centre, radius + 3))
        FlatCutout(scene, "magnets/dish", radius / 100, seat.colour).place(centre, DISH_Z)
        TokenItem(scene, seat, 52 if art.face(seat) else 42).place(
            centre + QPointF(-0.72, 0.72) * radius, DISH_Z + 5
        )
        name = Caption(scene, name_of(seat), 22, title=True, widest=2 * radius)
        name.place(centre + QPointF(0, radius + 22), DISH_Z + 5)
        self._count = Caption(scene, "0", 34).place(centre + QPointF(0.76, 0.76) * radius, DISH_Z + 5)

    def fill(self, sizes: Sequence[float], in_hand: int = 0) -> None:
        """The number shown counts a stone that is `in_hand` too."""
        if (count := str(len(sizes) + in_hand)) != self._count.text:
            self._count.set_text(count)
        if tuple(sizes) == self.sizes:
            return
        self.sizes = tuple(sizes)
        discard(self._stones)
        for number, size in enumerate(sizes):
            scale, at = size * self.stone_radius / ART_RADIUS, self.slot(number)
            z = DISH_Z + 1 + number / 10
            shadow = FlatCutout(self._scene, "magnets/shadow", scale * 0.9).place(
                at + QPointF(1, 2), z - 0.05
            )
            self._stones += [shadow, FlatCutout(self._scene, "magnets/stone", scale).place(at, z)]

    def light(self, lit: bool) -> None:
        self._glow.setVisible(lit)

    def slot(self, number: int) -> QPointF:
        """Round the rim, then in the middle, and then heaped on top."""
        for count, distance in self._rings:
            if number < count:
                angle = math.pi / 2 + math.tau * number / count + distance
                return self.centre + QPointF(math.cos(angle), math.sin(angle)) * distance * self.stone_radius
            number -= count
        return self.centre

    def size_at(self, point: QPointF) -> float | None:
        """The size of the stone nearest to a point on the dish."""
        if not self.sizes or QLineF(point, self.centre).length() > self._radius:
            return None
        return self.sizes[min(range(len(self.sizes)), key=lambda n: QLineF(point, self.slot(n)).length())]
