"""A player's dish of magnets, or a team's pile, with their count."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.items import ART_RADIUS, DISH_Z, FlatScaledArtItem, ScaledArtItem
from mdapp.games.magnets.table.layout import square
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import Caption, Glow, PixmapItem, discard_items
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import theme

_WELL = 0.76  # of the dish's radius
_TWIST = 137  # degrees from one magnet to the next, so that no two lie alike
# By the most magnets that a player starts with: each ring's count, and its radius in magnet radii.
_RINGS = {
    4: ((4, 1.5), (1, 0), (4, 1.1), (9, 1.4)),
    7: ((6, 2.08), (1, 0), (4, 1.3), (9, 1.9)),
    20: ((9, 3.1), (3, 1.18), (8, 2.2)),
}


class Dish:
    """The dish on the scene that shows the magnets that a player has yet to place. A team's has no colour."""

    def __init__(
        self, scene: Scene, colour: Colour | None, centre: QPointF, radius: float, share: int
    ) -> None:
        self.centre, self._radius = centre, radius
        self._scene = scene
        self._bearing = math.atan2(centre.y(), centre.x())  # so that no two dishes are filled alike
        self._rings = next(rings for most, rings in _RINGS.items() if share <= most)
        self.magnet_radius = radius * _WELL / (self._rings[0][1] + 1.05)
        self.sizes: tuple[float, ...] = ()
        self._magnets: list[PixmapItem] = []
        self._glow = Glow(scene, square(centre, radius + 3))
        bowl = FlatScaledArtItem(scene, f"magnets/dish_{colour or 'team'}", radius / 100, colour)
        bowl.place(centre, DISH_Z)
        inward = math.copysign(0.76, -centre.x())
        self.clover_centre = centre + QPointF(inward, -0.76) * radius
        if colour:
            self._count = Caption(scene, "0", 34).place(centre + QPointF(inward, 0.76) * radius, DISH_Z + 6)
        else:
            below = centre + QPointF(0, radius + 48)
            self._count = Caption(scene, "0", 76, theme.ACCENT).place(below, DISH_Z + 6)
            #: Under the number of magnets that are left in the pile.
            Caption(scene, translate("Magnets", "to go"), 30).place(below + QPointF(0, 56), DISH_Z + 6)

    def add_clover(self) -> None:
        """Mark the dish as a little one's."""
        clover = FlatScaledArtItem(self._scene, "magnets/clover", self._radius / 100)
        clover.place(self.clover_centre, DISH_Z + 6)

    def set_magnets(self, sizes: Sequence[float], in_hand: int = 0) -> None:
        """Show magnets of these sizes in the dish. The count shown includes one that is `in_hand`."""
        if (count := str(len(sizes) + in_hand)) != self._count.text:
            self._count.set_text(count)
        if tuple(sizes) == self.sizes:
            return
        self.sizes = tuple(sizes)
        discard_items(self._magnets)
        for number, size in enumerate(sizes):
            scale, at = size * self.magnet_radius / ART_RADIUS, self.slot_position(number)
            z = DISH_Z + 1 + number / 10
            shadow = FlatScaledArtItem(self._scene, "magnets/shadow", scale * 0.9)
            body = FlatScaledArtItem(self._scene, "magnets/stone", scale)
            ScaledArtItem(self._scene, "magnets/north", scale, parent=body).setRotation(_TWIST * (number + 1))
            self._magnets += [shadow.place(at + QPointF(1, 2), z - 0.05), body.place(at, z)]

    def set_highlighted(self, lit: bool) -> None:
        self._glow.setVisible(lit)

    def slot_position(self, number: int) -> QPointF:
        """Return where the nth magnet lies: round the rim, then in the middle, and then heaped on top."""
        for count, distance in self._rings:
            if number < count:
                angle = self._bearing + math.tau * number / count + distance
                return self.centre + QPointF(math.cos(angle), math.sin(angle)) * distance * self.magnet_radius
            number -= count
        return self.centre

    def nearest_magnet_size(self, point: QPointF) -> float | None:
        if not self.sizes or QLineF(point, self.centre).length() > self._radius:
            return None
        nearest = min(range(len(self.sizes)), key=lambda n: QLineF(point, self.slot_position(n)).length())
        return self.sizes[nearest]
