"""The sheet in which a rival on the journey challenges the player."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.rival import create_duel, duel_star_goals, rival_speech_bubble
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import GAMES
from mdapp.journey.places import PLACES
from mdapp.ui.i18n.text import colour_name, computer_name, level_name, tr_phrase, translate
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row


class RivalChallengeSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.Rival) -> None:
        place = PLACES[route.place - 1]
        rival, game = place.rival, GAMES[place.rival.game]
        journey, match = JourneyController(services), create_duel(place, route.challenger)
        content = column(
            rival_speech_bubble(rival, rival.greeting, 120),
            Label(f"{tr_phrase(game.title)} · {level_name(rival.level)}", "heading", centred=True),
            duel_star_goals(rival, journey.player_progress(route.challenger).stars_at(place.duel_id)),
            margin=6,
        )
        own = next(seat for seat in match.seats if seat.is_person)
        if own.colour != route.challenger.colour:
            words = translate("Journey", "{name} has your colour. In this game you are {colour}.")
            note = words.format(name=computer_name(rival.colour), colour=colour_name(own.colour))
            content.addLayout(row(avatar_widget(own, 56), Label(note, "strong")))
        learn = self.link(routes.Lesson(game, learners=(route.challenger,)))
        buttons = [
            Button(translate("Window", "Back"), self.dismiss),
            Button(translate("Setup", "Learn to play"), learn),
        ]
        start, begun = self.link(routes.Play(match)), journey.unfinished_duel_route(route.challenger, place)
        if begun:
            buttons.append(Button(translate("Journey", "Start again"), start))
        close = translate("Home", "Continue") if begun else translate("Setup", "Start the game")
        super().__init__(page, computer_name(rival.colour), content, 620, *buttons, close=close)
        self.primary_button.act = self.link(begun) if begun else start
