"""The board as spots: what can be chosen in each phase, and what is only described."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import layout, words
from mdapp.games.waz.table.items import Speech
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.spots import Spot


def hand(scene: WazScene, view: View, play: Callable[[int], object]) -> list[Spot]:
    """The mover's cards."""
    stacks = Counter(view.hands[view.turn])
    spots = []
    for (number, count), at in zip(stacks.items(), layout.hand_spots(len(stacks)), strict=True):
        name = translate("WazTable", "Card {number}, {count} in hand.").format(number=number, count=count)
        aloud = translate("WazTable", "Play card {number}.").format(number=number)
        outlook = " ".join(scene.outlook(view, number))
        name, aloud = f"{name} {outlook}", f"{aloud} {outlook}"
        area, preview = layout.HAND_CARD.translated(at), partial(scene.preview_card, view, number)
        spots.append(
            Spot(name, area, partial(play, number), preview=preview, aloud=aloud, corner=layout.CORNER)
        )
    return spots


def witches(
    scene: WazScene, pick: Callable[[int], object], picked: Collection[int] = (), *, is_secret: bool = False
) -> list[Spot]:
    """All twenty, to pick from."""
    spots = []
    for witch in circle.WITCHES:
        name = words.witch(witch)
        if witch in picked:
            name = translate("WazTable", "{witch}, picked").format(witch=name)
        preview, aloud = partial(scene.preview_witches, witch), "" if is_secret else words.NAMES[witch - 1]
        spots.append(
            Spot(
                name,
                layout.area(witch),
                partial(pick, witch),
                preview=preview,
                aloud=aloud,
                corner=layout.CORNER,
            )
        )
    return spots


def surroundings(view: View, refusal: str = "") -> list[Spot]:
    """The circle with its marker, and the latest answer."""
    spots = []
    for space in range(circle.SPACES):
        name = words.space(space)
        if view.marker and space == view.marker_at:
            name = translate("WazTable", "{space}. The marker, card {number}, lies here.").format(
                space=name, number=view.marker
            )
        spots.append(Spot(name, layout.area(space), refusal=refusal if space else ""))
    if view.answer:
        spots.append(Spot(words.answer(view.answer), Speech.AREA.translated(layout.SPEECH)))
    return spots
