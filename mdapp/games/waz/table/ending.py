"""The end of Waz Baraz: each round's secret witches are shown, and last those that nobody found."""

from collections import Counter

from PySide6.QtCore import QPointF

from mdapp.core.match import Match
from mdapp.games.waz.rules.events import Guessed, SecretWitchesPicked
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table import cauldron, layout
from mdapp.games.waz.table.scene import MARK_Z, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, Sprite, discard_items
from mdapp.ui.style import art, theme


def ending(match: Match[State, View], scene: WazScene) -> Script:
    solved = [event for event in match.events if isinstance(event, Guessed) and event.right]
    chosen = [event.witches for event in match.events if isinstance(event, SecretWitchesPicked)]
    discard_items(scene.clue_items)
    found = [witch for guess in solved for witch in guess.witches]
    scene.highlights += scene.dim_cards_except(but=[0, *found])
    marks = Counter[int]()
    for guess in solved:
        scene.play_sound("point", 0.6, 0.9 + 0.04 * marks.total())
        symbols = [_add_finder_symbol(scene, guess.seat, witch, marks[witch]) for witch in guess.witches]
        marks.update(guess.witches)
        yield Parallel(*(effects.animate_scale(symbol, 0.6, 0.45) for symbol in symbols))
    if len(chosen) > len(solved):
        caption = Caption(scene, translate("WazTable", "Nobody found…"), 34, theme.ACCENT, title=True)
        drop = QPointF(0, 22 if len(chosen[-1]) == 2 else 150)
        scene.add_temporary(caption).place(layout.HAND + drop, AIR_Z + 1)
        yield from cauldron.animate_witch_reveal(scene, chosen[-1])
    yield Tween(0.8)


def _add_finder_symbol(scene: WazScene, solver: int, witch: int, earlier: int) -> Sprite:
    """Highlight a secret witch's card, and add the symbol of the player who guessed her."""
    at = layout.card_rect(witch).topRight() + QPointF(-12, 12 + 22 * earlier)
    scene.highlights.append(scene.add_card_halo(witch))
    symbol = Sprite(scene, art.symbol_for(scene.seats[solver].colour))
    return scene.add_temporary(symbol).place(at, MARK_Z, 0.05)
