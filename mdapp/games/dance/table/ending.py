"""The end of Magic Dance: the witches who are still in the circle take off their masks."""

from mdapp.core.match import Match
from mdapp.games.dance.rules.state import State, View
from mdapp.games.dance.table.items import WitchItem
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Script, Tween

TOTAL_SECONDS = 3.6  # to unmask them all, or less if they are few


def ending(match: Match[State, View], scene: DanceScene) -> Script:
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


def _animate_jump(witch: WitchItem, seconds: float) -> Tween:
    at = witch.pos()
    return Tween(seconds, lambda t: witch.set_pose(at, 34 * effects.arc_height(t)), Ease.Linear)
