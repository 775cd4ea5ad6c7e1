"""The fog that lies on some spaces in the journey's marsh."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.games.dance.table.layout import CENTRES
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.scene.items import AIR_Z, PixmapScene, Sprite

THIN_OPACITY, THIN_Z = 0.3, -800  # under the witches' feet


class FogBank:
    """A puff on each space. Thin, it only marks them; thick, it hides whoever stands or moves there."""

    def __init__(self, scene: PixmapScene, spaces: Sequence[int]) -> None:
        self.is_thick, self._spaces = False, spaces
        self._puffs = [Sprite(scene, "dance/fog").place(CENTRES[space]) for space in spaces]
        self.show(is_thick=False)

    def hides(self, space: int) -> bool:
        return self.is_thick and space in self._spaces

    def apparent_position(self, space: int) -> QPointF:
        """Return where a space seems to be, for sounds and glances: all that are hidden are in one place."""
        return CENTRES[self._spaces[len(self._spaces) // 2] if self.hides(space) else space]

    def show(self, *, is_thick: bool) -> None:
        self.is_thick = is_thick and bool(self._spaces)
        for puff in self._puffs:
            puff.setOpacity(1 if is_thick else THIN_OPACITY)
            puff.setZValue(AIR_Z - 500 + puff.y() if is_thick else THIN_Z)

    def fade(self, *, to_thick: bool) -> Script:
        def step(t: float) -> None:
            for puff in self._puffs:
                puff.setOpacity(THIN_OPACITY + (1 - THIN_OPACITY) * (t if to_thick else 1 - t))

        if self._spaces and to_thick != self.is_thick:
            self.show(is_thick=True)
            yield Tween(0.35, step)
            self.show(is_thick=to_thick)
