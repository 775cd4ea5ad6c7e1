"""A witch hops from space to space."""

from PySide6.QtCore import QPointF

from mdapp.games.dance.table.items import WitchItem
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.scene.effects import arc_height, lerp

HOP_SECONDS = 0.15
POUNCE_HEIGHT = 58


def animate_move(scene: DanceScene, witch: WitchItem, path: tuple[int, ...]) -> Script:
    """Hop a witch along a path. If it ends on another witch, she hangs in the air for the shove."""
    if path[-1] in scene.circle:
        yield from animate_hops(scene, witch, path[:-1])
        start, to = witch.pos(), lerp(witch.pos(), CENTRES[path[-1]], 0.3)
        yield Tween(
            HOP_SECONDS, lambda t: witch.set_pose(lerp(start, to, t), POUNCE_HEIGHT * t), Ease.OutQuad
        )
        scene.pouncing = witch
    else:
        yield from animate_hops(scene, witch, path)
        yield from animate_landing(witch)


def animate_hops(scene: DanceScene, witch: WitchItem, path: tuple[int, ...]) -> Script:
    if witch.isVisible():
        scene.cast.look_at(witch.pos())
    yield Tween(0.08, lambda t: witch.set_pose(witch.pos(), flattened=0.2 * t))
    for count, space in enumerate(path):
        is_hidden, at = scene.fog.hides(space), scene.fog.apparent_position(space)
        witch.setVisible(witch.isVisible() or not is_hidden)
        yield from animate_hop(witch, CENTRES[space], HOP_SECONDS, 44 if space in scene.circle else 24)
        witch.setVisible(not is_hidden)
        scene.play_sound("hop", pitch=1 + count / 12, at=at)
        scene.cast.look_at(at)


def animate_hop(witch: WitchItem, to: QPointF, seconds: float, height: float) -> Script:
    start = witch.pos()

    def hop(t: float) -> None:
        witch.set_pose(lerp(start, to, t), height * arc_height(t), 0.14 - 0.26 * arc_height(t))

    yield Tween(seconds, hop, Ease.Linear)


def animate_landing(witch: WitchItem) -> Script:
    yield Tween(0.14, lambda t: witch.set_pose(witch.pos(), flattened=0.22 * (1 - t)), Ease.OutBack)
