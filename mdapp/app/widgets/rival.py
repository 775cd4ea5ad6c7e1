"""A rival of the journey: the game against them, and what they have to say."""

from collections.abc import Set

from PySide6.QtWidgets import QLayout

from mdapp.app.widgets import company
from mdapp.app.widgets.stars import deeds
from mdapp.core.match import Match, Notes
from mdapp.core.phrases import Phrase
from mdapp.core.questions import SHORT
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.journey import shelf
from mdapp.journey.places import Place, Rival
from mdapp.storage.stars import Star
from mdapp.ui.i18n.text import familiar_name, say, translate
from mdapp.ui.widgets.basic import Label, row
from mdapp.ui.widgets.tokens import token


def seat_of(rival: Rival) -> Seat:
    return Seat(name=familiar_name(rival.colour), colour=rival.colour, bot=rival.level)


def duel(place: Place, challenger: Seat) -> Match:
    """The challenger begins, and gives way if both like one colour."""
    game, rival = GAMES[place.rival.game], seat_of(place.rival)
    seats = company.seating((challenger,), rival, insists=True)
    return Match(game, *ui_of(game).setup.seats_and_options(seats, SHORT), Notes(hints=True, stop=place.duel))


def speech(rival: Rival, words: Phrase, size: int) -> QLayout:
    line = row(token(seat_of(rival), size), Label(say(words), "bubble"))
    line.setStretch(1, 1)
    return line


def duel_deeds(rival: Rival, earned: Set[Star]) -> QLayout:
    win = translate("Journey", "Beat {name}").format(name=familiar_name(rival.colour))
    return deeds(
        earned, [win, translate("Journey", "Ask for no hint"), say(shelf.collections()[rival.game].feat)]
    )
