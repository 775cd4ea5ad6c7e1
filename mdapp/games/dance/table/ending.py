"""The end of Magic Dance: the last masks come off, and a team sees the sun rise or its witches rejoice."""

from PySide6.QtCore import QPointF

from mdapp.core.match import Match
from mdapp.games.dance.rules.state import State, View
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import WitchItem
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.sky import RISEN
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Sprite
from mdapp.ui.scene.scene import BOARD

TOTAL_SECONDS = 3.6  # to unmask them all, or less if they are few


def ending(match: Match[State, View], scene: DanceScene) -> Script:
    if match.team:
        yield from _animate_rejoicing(scene) if match.winners else _animate_sunrise(scene)
    circle = sorted(match.state.circle.items())
    beat = min(0.45, TOTAL_SECONDS / max(1, len(circle)))
    for count, (space, colour) in enumerate(circle):
        witch = scene.circle[space]
        witch.unmask(colour)
        scene.play_sound("point", 0.6, 0.8 + 0.05 * count)
        effects.emit_sparks(scene, witch.pos(), colour, 7, 70)
        yield _animate_jump(witch, beat)
    for colour, waiting in scene.waiting.items():
        for witch in waiting:
            witch.unmask(colour)
    yield Tween(0.8)


def _animate_sunrise(scene: DanceScene) -> Script:
    scene.cast.look_at(QPointF(0, BOARD.top()))
    scene.play_sound("twinkle")
    yield Tween(2.2, lambda t: scene.sky.set_hour(1 + (RISEN - 1) * t))


def _animate_rejoicing(scene: DanceScene) -> Script:
    """Each witch sends up a firework in her colour, and then all jump for joy."""
    for count, (witch, colour) in enumerate(scene.home):
        burst = effects.lerp(witch.pos(), layout.FIRE, 0.5) - QPointF(0, 60)
        rocket = Sprite(scene, "common/spark", colour).place(witch.pos(), AIR_Z, 1.4)
        yield Parallel(effects.animate_move(rocket, burst, 0.3, 70), iter([_animate_jump(witch, 0.3)]))
        rocket.remove_from_scene()
        scene.play_sound("point", 0.7, 0.9 + 0.06 * count, burst)
        effects.emit_sparks(scene, burst, colour, 18, 190)
    scene.play_sound("cheer")
    for _ in range(3):
        yield Parallel(*(iter([_animate_jump(witch, 0.34)]) for witch, _ in scene.home))


def _animate_jump(witch: WitchItem, seconds: float) -> Tween:
    at = witch.pos()
    return Tween(seconds, lambda t: witch.set_pose(at, 34 * effects.arc_height(t)), Ease.Linear)
