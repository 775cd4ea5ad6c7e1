"""The rules of Waz Baraz in words and pictures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import painting
from mdapp.games.waz.table.items import MOONLIGHT
from mdapp.ui.contract.rulebook import Section
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.style import art, theme


def rulebook(view: View | None) -> list[Section]:
    options = view.options if view else Options()
    return [
        *([_this_game(view)] if view else []),
        Section(
            translate("WazRules", "Find the Master's witches"),
            translate(
                "WazRules",
                "The Master secretly chooses {count} of the twenty witches. The others take turns to work "
                "out "
                "which. The Master has no turns: he only answers.",
            ).format(count=options.secrets),
            _secret,
        ),
        Section(
            translate("WazRules", "Play a card"),
            translate(
                "WazRules",
                "Your card is laid that many spaces on from the marker, the card played last. It asks about "
                "the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the "
                "old marker into your hand.",
            ),
            _portion,
        ),
        Section(
            translate("WazRules", "WAZ, or silence"),
            translate(
                "WazRules",
                "If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only "
                "bubbles.",
            ),
            _roar,
        ),
        Section(
            translate("WazRules", "The start card"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly "
                "on it, you may also ask about any one witch. Everybody hears which, but only you see "
                "the answer.",
            ),
            _question,
        ),
        Section(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "Once in your turn, before your card or until the next player moves, you may name all the "
                "chosen witches. If you are right, you score 5 points and a new round begins. If not, the "
                "Master scores 2, and nobody learns which part was wrong.",
            ),
            _guess,
        ),
        Section(
            translate("WazRules", "Winning"),
            translate(
                "WazRules",
                "The cones count points round the circle. The first to reach {count} wins at once.",
            ).format(count=options.track),
            _race,
        ),
        Section(translate("WazRules", "This edition's rulings"), _rulings(options)),
    ]


def _this_game(view: View) -> Section:
    options = view.options
    cards = phrase("WazRules", "Each player but the Master holds %n cards.")
    facts = [say(cards.fill(options.cards_each(len(view.hands))))]
    if options.permanent_master:
        facts.append(translate("WazRules", "Old Baraz stays the Master all game. Beat him to the finish!"))
    if options.patience:
        facts.append(
            translate("WazSetup", "After a wrong guess, you may not guess again until the next lap.")
        )
    if options.notebook:
        facts.append(
            translate("WazSetup", "The round's answers are drawn on the circle, and you can mark cards.")
        )
    else:
        facts.append(translate("WazRules", "Remember well: only the latest answer stays on the table."))
    return Section.this_game(facts)


def _rulings(options: Options) -> str:
    rulings = (
        translate("WazRules", "The witches lie clockwise in the order of their numbers."),
        translate(
            "WazRules",
            "There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.",
        ),
        translate("WazRules", "Hands are open: the panel shows everybody's cards."),
        translate("WazRules", "The witch of a private question is named aloud, and the answer is yes or no."),
        translate(
            "WazRules",
            "You may guess before your card or after it. After a wrong guess before it, you still play.",
        ),
        translate(
            "WazRules",
            "Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes "
            "back to Start, and the player on his left begins.",
        )
        if not options.permanent_master
        else translate("WazRules", "After a right guess, the marker goes back to Start."),
    )
    return "\n".join(f"• {ruling}" for ruling in rulings)


def _put(painter: QPainter, x: float, y: float, scale: float, draw: Callable[[QPainter], None]) -> None:
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    draw(painter)
    painter.restore()


def _card(painter: QPainter, space: int, x: float, y: float, scale: float) -> None:
    _put(painter, x, y, scale, partial(painting.circle_card, space=space))


def _secret(painter: QPainter) -> None:
    _put(painter, 140, 44, 0.55, partial(painting.master, pose="waz/master", colour=Colour.BLUE))
    art.paint(painter, "waz/cauldron", QPointF(140, 108), 0.55)
    for x in (42, 238):
        art.paint(painter, "waz/card_back", QPointF(x, 80), 0.66)


def _portion(painter: QPainter) -> None:
    places = {space: 28 + 56 * (space - 4) for space in range(4, 9)}
    for space in (5, 6, 7):
        art.paint(painter, "waz/halo", QPointF(places[space], 48), 0.54, MOONLIGHT)
    for space, x in places.items():
        painter.setOpacity(0.5 if space in (4, 8) else 1)
        _card(painter, space, x, 48, 0.54)
    painter.setOpacity(1)
    _put(painter, places[4], 114, 0.58, partial(painting.movement_card, number=7))
    _put(painter, places[8], 114, 0.58, partial(painting.movement_card, number=4))
    for space in range(5, 8):
        painting.write(painter, "?", QRectF(places[space] - 20, 94, 40, 40), 30, theme.EMBER)


def _roar(painter: QPainter) -> None:
    _put(painter, 68, 50, 0.55, partial(painting.master, pose="waz/master_roaring", colour=Colour.BLUE))
    art.paint(painter, "waz/cauldron_roaring", QPointF(68, 110), 0.55)
    art.paint(painter, "waz/burst", QPointF(196, 70), 0.39)


def _question(painter: QPainter) -> None:
    _card(painter, 0, 66, 75, 0.95)
    _put(painter, 100, 104, 0.6, partial(painting.movement_card, number=6))
    _card(painter, 12, 196, 75, 0.95)
    painting.write(painter, "?", QRectF(240, 40, 40, 70), 54, theme.EMBER)


def _guess(painter: QPainter) -> None:
    for space, x in ((2, 58), (15, 158)):
        _card(painter, space, x, 75, 0.95)
    painting.write(painter, "+5", QRectF(208, 40, 70, 70), 46, theme.EMBER)


def _race(painter: QPainter) -> None:
    for space, x, colour in ((19, 56, Colour.RED), (20, 140, Colour.GREEN), (0, 224, Colour.YELLOW)):
        _card(painter, space, x, 100, 0.8)
        _put(painter, x, 49, 1.1, partial(painting.cone, colour=colour))
