"""The end of Waz Baraz: the last round's secret witches are shown, with whoever found or hid them."""

from PySide6.QtCore import QPointF

from mdapp.core.match import Match
from mdapp.games.waz.rules.moves import Guess
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table import guesses, layout, poses
from mdapp.games.waz.table.scene import MARK_Z, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, Sprite, discard_items
from mdapp.ui.style import art, theme


def ending(match: Match[State, View], scene: WazScene) -> Script:
    witches, last = sorted(match.state.secret_witches), match.history[-1]
    discard_items(scene.clue_items)
    scene.highlight_witches(witches)
    if last.seat not in match.winners:
        yield from _animate_unfound_witches(scene, witches)
        yield from _animate_masters_joy(scene)
    elif not isinstance(last.move, Guess):  # a little one's WAZ has won
        yield from _animate_unfound_witches(scene, witches)
    else:
        scene.play_sound("point", 0.6, 0.9)
        symbols = [_add_finder_symbol(scene, last.seat, witch) for witch in witches]
        yield Parallel(*(effects.animate_scale(symbol, 0.6, 0.45) for symbol in symbols))
        if match.team:
            yield from scene.master.move_to(poses.AGHAST, 0.3)
    yield Tween(0.8)


def _animate_unfound_witches(scene: WazScene, witches: list[int]) -> Script:
    """Turn up the witches whom nobody found, while the Master lifts the lid."""
    yield from scene.master.move_to(poses.SMUG.holding_lid(-120 - 190j, -24, 66 - 160j), 0.2)
    caption = Caption(
        scene, translate("WazTable", "Nobody found these witches!"), 34, theme.ACCENT, title=True
    )
    beside_cards = QPointF(0 if len(witches) == 2 else -100, 22)
    scene.add_temporary(caption).place(layout.HAND + beside_cards, AIR_Z + 1)
    yield from guesses.animate_witch_reveal(scene, witches)


def _animate_masters_joy(scene: WazScene) -> Script:
    effects.emit_sparks(scene, layout.MASTER, scene.seats[scene.master.seat].colour, 16, 150)
    for _ in range(2):
        yield from scene.master.move_to(poses.ROARING.raised_by(34), 0.18, Ease.OutQuad)
        yield from scene.master.move_to(poses.ROARING, 0.18, Ease.InQuad)


def _add_finder_symbol(scene: WazScene, finder: int, witch: int) -> Sprite:
    """Put the symbol of the player who guessed a secret witch on her card."""
    at = layout.card_rect(witch).topRight() + QPointF(-12, 12)
    symbol = Sprite(scene, art.symbol_for(scene.seats[finder].colour))
    return scene.add_temporary(symbol).place(at, MARK_Z, 0.05)
