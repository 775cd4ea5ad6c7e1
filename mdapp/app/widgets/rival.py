"""Builds the game against a rival on the journey, and the widgets that present the rival."""

from collections.abc import Set

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets import lineup
from mdapp.app.widgets.pictures import paint_portrait
from mdapp.app.widgets.stars import star_goals_layout
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phrases import Phrase
from mdapp.core.questions import SHORT
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey.duel import feat_of
from mdapp.journey.places import JourneyPlace
from mdapp.journey.rivals import Rival
from mdapp.storage.household.progress import Star
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.blinking_face import BlinkingFace
from mdapp.ui.widgets.label import SpeechBubble
from mdapp.ui.widgets.layout import row


def rival_seat(rival: Rival, challenger: Seat) -> Seat:
    """Return the rival's seat, in another colour if the challenger has theirs."""
    seat = Seat(name="", colour=rival.colour, bot=rival.level, rival=rival.character)
    return lineup.add_seat((challenger,), seat)[-1].model_copy(update={"name": tr_phrase(rival.name)})


def create_duel(place: JourneyPlace, challenger: Seat) -> Match:
    """Create the game against a rival, with the place's twist. The challenger starts."""
    rival, game = place.rival, GAMES[place.rival.game]
    setup = load_game_ui(game).setup
    seats, options = setup.seats_and_options((challenger, rival_seat(rival, challenger)), SHORT)
    options = options.updated_with(setup.options_type.model_validate(rival.options))
    return Match(game, seats, options, MatchMetadata(hints=True, stop=place.duel_id))


def paint_meeting(painter: QPainter, area: QRectF, challenger: Seat, rival: Rival, look: Expression) -> None:
    """Paint the challenger face to face with a rival."""
    left, top, width, height = area.left(), area.top(), area.width(), area.height()
    below = QRectF(left + 0.03 * width, top + 0.42 * height, 0.33 * width, 0.54 * height)
    above = QRectF(left + 0.4 * width, top + 0.04 * height, 0.57 * width, 0.92 * height)
    paint_portrait(painter, challenger, below, Expression(gaze=(0.7, -0.4)))
    paint_portrait(painter, rival_seat(rival, challenger), above, look)


def rival_speech_bubble(seat: Seat, words: Phrase, mood: Mood, size: int) -> QLayout:
    face = BlinkingFace(
        size, size, lambda painter, area, look: paint_avatar(painter, seat, area, look), Expression(mood)
    )
    line = row(face, SpeechBubble(tr_phrase(words)))
    line.setStretch(1, 1)
    return line


def duel_star_goals(rival: Rival, earned: Set[Star]) -> QLayout:
    #: What earns a star. The name is the rival's.
    win = translate("Journey", "Beat {name}").format(name=tr_phrase(rival.name))
    bonus = tr_phrase(feat_of(rival).goal)
    return star_goals_layout(
        #: What earns a star.
        earned,
        {Star.SOLVED: win, Star.UNAIDED: translate("Journey", "No hints"), Star.FEAT: bonus},
    )
