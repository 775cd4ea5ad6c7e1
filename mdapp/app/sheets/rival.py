"""The sheet in which a rival on the journey challenges the player."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.pictures import ExpandingPicture
from mdapp.app.widgets.rival import create_duel, duel_star_goals, paint_meeting
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.places import PLACES, JourneyPlace
from mdapp.ui.cast.blinker import Blinker
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.style import theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label, SpeechBubble
from mdapp.ui.widgets.layout import STRETCH, column

POSTER_HEIGHT = 340  # units


class RivalChallengeSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.Rival) -> None:
        place = PLACES[route.place - 1]
        rival, game = place.rival, GAMES[place.rival.game]
        journey, match = JourneyController(services), create_duel(place, route.challenger)
        greeting = SpeechBubble(tr_phrase(rival.challenge))
        greeting.set_role("sentence")
        terms = column(
            greeting,
            STRETCH,
            Label(tr_phrase(game.title), "heading"),
            Label(tr_phrase(rival.rules)),
            duel_star_goals(rival, journey.player_progress(route.challenger).stars_at(place.duel_id)),
            spacing=6,
        )
        content = (
            FlowLayout(_build_poster(place, route.challenger), terms, spacing=20)
            .with_stretch(0, 380)
            .with_stretch(1, 300)
        )
        learn = self.link(routes.Lesson(game, learners=(route.challenger,)))
        buttons = [
            Button(translate("Window", "Back"), self.dismiss),
            Button(translate("Setup", "Learn to play"), learn),
        ]
        start, begun = self.link(routes.Play(match)), journey.unfinished_duel_route(route.challenger, place)
        if begun:
            #: Gives up the saved game for a new one.
            buttons.append(Button(translate("Journey", "Start again"), start))
        close = translate("Home", "Continue") if begun else translate("Setup", "Start the game")
        super().__init__(page, tr_phrase(rival.name), content, 1000, *buttons, close=close)
        self.primary_button.act = self.link(begun) if begun else start


def _build_poster(place: JourneyPlace, challenger: Seat) -> QWidget:
    """Build a picture of the challenger face to face with the rival, at the rival's place."""

    def draw(painter: QPainter, area: QRectF) -> None:
        scenery.paint_covering(painter, place.picture_name, area, QColor(theme.PANEL))
        paint_meeting(painter, area, challenger, place.rival, blinker.applied_to(Expression(Mood.SMUG)))

    poster = ExpandingPicture(POSTER_HEIGHT, draw)
    scenery, blinker = AsyncBackdrop(poster), Blinker(poster)
    return poster
