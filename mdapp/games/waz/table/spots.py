"""Builds the board's spots: the areas that can be pressed, and those that are only described."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from mdapp.core.phrases import phrase
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import layout, voice, words
from mdapp.games.waz.table.items import ClueBubble
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.scene.spots import Spot

_card_spot = partial(Spot, corner_radius=layout.CORNER_RADIUS)


def hand_card_spots(scene: WazScene, view: View, play: Callable[[int], object]) -> list[Spot]:
    """Return a clickable spot for each different card in the current player's hand."""
    stacks = Counter(view.hands[view.turn])
    spots = []
    for (number, count), area in zip(stacks.items(), layout.hand_card_rects(len(stacks)), strict=True):
        name = tr_phrase(
            phrase("WazTable", "Card {number}. You have %n of these.").fill(count, number=number)
        )
        aloud = translate("WazTable", "Play the {number}.").format(number=number)
        outlook = scene.card_effect_texts(view, number)
        name, aloud = join_sentences(name, *outlook), join_sentences(aloud, *outlook)
        preview = partial(scene.preview_card, view, number)
        spots.append(_card_spot(name, area, partial(play, number), preview=preview, spoken_text=aloud, row=1))
    return spots


def witch_spots(
    scene: WazScene, pick: Callable[[int], object], picked: Collection[int] = (), *, is_secret: bool = False
) -> list[Spot]:
    """Return a clickable spot for each of the twenty witches."""
    spots = []
    for witch in circle.WITCHES:
        name = words.witch_name(witch)
        if witch in picked:
            name = translate("WazTable", "{witch}, picked").format(witch=name)
        area, preview = layout.card_rect(witch), partial(scene.preview_witch_halos, witch)
        aloud = "" if is_secret else voice.witch_text(witch)
        spots.append(_card_spot(name, area, partial(pick, witch), preview=preview, spoken_text=aloud))
    return spots


def read_only_spots(view: View, refusal: str = "") -> list[Spot]:
    """Return spots that only describe the circle, its marker and the latest clue."""
    spots = []
    for space in range(circle.SPACES):
        name = words.space_name(space)
        if view.marker and space == view.marker_at:
            text = translate("WazTable", "{space}. The last card played is here. Its number is {number}.")
            name = text.format(space=name, number=view.marker)
        spots.append(Spot(name, layout.card_rect(space), refusal=refusal if space else ""))
    if view.last_clue:
        spots.append(
            Spot(words.describe_clue(view.last_clue), ClueBubble.AREA.translated(layout.CLUE_BUBBLE))
        )
    return spots
