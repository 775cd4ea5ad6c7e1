"""Builds the game against a rival on the journey, and the widgets that present the rival."""

from collections.abc import Set

from PySide6.QtWidgets import QLayout

from mdapp.app.widgets import lineup
from mdapp.app.widgets.stars import star_goals_layout
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phrases import Phrase
from mdapp.core.questions import SHORT
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey import puzzle_bank
from mdapp.journey.places import JourneyPlace, Rival
from mdapp.storage.household.progress import Star
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.i18n.text import computer_name, tr_phrase, translate
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.blinking_face import BlinkingFace
from mdapp.ui.widgets.label import SpeechBubble
from mdapp.ui.widgets.layout import row


def rival_seat(rival: Rival) -> Seat:
    return Seat(name=computer_name(rival.colour), colour=rival.colour, bot=rival.level)


def create_duel(place: JourneyPlace, challenger: Seat) -> Match:
    """Create the game against a rival. The challenger starts, and gives up a colour that both like."""
    game, rival = GAMES[place.rival.game], rival_seat(place.rival)
    seats = lineup.add_or_replace_seat((challenger,), rival, insists=True)
    seats, options = load_game_ui(game).setup.seats_and_options(seats, SHORT)
    return Match(game, seats, options, MatchMetadata(hints=True, stop=place.duel_id))


def rival_speech_bubble(rival: Rival, words: Phrase, mood: Mood, size: int) -> QLayout:
    seat = rival_seat(rival)
    face = BlinkingFace(
        size, size, lambda painter, area, look: paint_avatar(painter, seat, area, look), Expression(mood)
    )
    line = row(face, SpeechBubble(tr_phrase(words)))
    line.setStretch(1, 1)
    return line


def duel_star_goals(rival: Rival, earned: Set[Star]) -> QLayout:
    win = translate("Journey", "Beat {name}").format(name=computer_name(rival.colour))
    bonus = tr_phrase(puzzle_bank.puzzles_by_game()[rival.game].bonus_goal)
    return star_goals_layout(earned, [win, translate("Journey", "Ask for no hint"), bonus])
