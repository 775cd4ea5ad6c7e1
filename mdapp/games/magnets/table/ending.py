"""The end of Magnetic Chess: the last table stays in view, and each magnet glints in turn."""

from mdapp.core.match import Match
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.style import theme


def ending(match: Match[View, View], scene: MagnetScene) -> Script:
    for count, magnet in enumerate(match.view().table):
        scene.play_sound("point", 0.4, 0.8 + 0.04 * count, scene.layout.magnet_centre(magnet))
        effects.emit_sparks(scene, scene.layout.magnet_centre(magnet), theme.TEXT, 4, 40)
        yield Tween(0.1)
    if scene.candlestick:
        yield from scene.candlestick.flare()
    yield Tween(0.6)
