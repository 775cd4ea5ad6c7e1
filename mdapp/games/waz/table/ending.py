"""The end of Waz Baraz: the witches of every round are turned up, and last those whom nobody found."""

from collections import Counter

from PySide6.QtCore import QPointF

from mdapp.core.match import Match
from mdapp.games.waz.rules.events import Chose, Guessed
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table import cauldron, layout
from mdapp.games.waz.table.scene import MARK_Z, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Together, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, Sprite, discard
from mdapp.ui.style import art, theme


def ending(match: Match[State, View], scene: WazScene) -> Script:
    solved = [event for event in match.events if isinstance(event, Guessed) and event.right]
    chosen = [event.witches for event in match.events if isinstance(event, Chose)]
    discard(scene.answer)
    scene.lights += scene.veils(but=[0, *(witch for guess in solved for witch in guess.witches)])
    marks = Counter[int]()
    for guess in solved:
        scene.sound("point", 0.6, 0.9 + 0.04 * marks.total())
        signs = [_sign(scene, guess.seat, witch, marks[witch]) for witch in guess.witches]
        marks.update(guess.witches)
        yield Together(*(effects.grow(sign, 0.6, 0.45) for sign in signs))
    if len(chosen) > len(solved):
        caption = Caption(scene, translate("WazTable", "Nobody found…"), 34, theme.EMBER, title=True)
        scene.loose(caption).place(layout.HAND + QPointF(0, 22 if len(chosen[-1]) == 2 else 150), AIR_Z + 1)
        yield from cauldron.raise_witches(scene, chosen[-1])
    yield Tween(0.8)


def _sign(scene: WazScene, solver: int, witch: int, earlier: int) -> Sprite:
    """On a card, of the player who found her."""
    at = layout.area(witch).topRight() + QPointF(-12, 12 + 22 * earlier)
    scene.lights.append(scene.halo(witch))
    return scene.loose(Sprite(scene, art.sign(scene.seats[solver].colour))).place(at, MARK_Z, 0.05)
