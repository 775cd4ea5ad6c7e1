"""A rival's challenge."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.rival import duel, duel_deeds, speech
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import GAMES
from mdapp.journey.places import PLACES
from mdapp.ui.i18n.text import colour_name, familiar_name, level_name, say, translate
from mdapp.ui.widgets.basic import Button, Label, column, row
from mdapp.ui.widgets.tokens import token


class RivalSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.Rival) -> None:
        place = PLACES[route.place - 1]
        rival, game = place.rival, GAMES[place.rival.game]
        journey, match = JourneyController(services), duel(place, route.challenger)
        content = column(
            speech(rival, rival.greeting, 120),
            Label(f"{say(game.title)} · {level_name(rival.level)}", "heading", centred=True),
            duel_deeds(rival, journey.progress(route.challenger).at(place.duel)),
            margin=6,
        )
        own = next(seat for seat in match.seats if seat.is_person)
        if own.colour != route.challenger.colour:
            words = translate("Journey", "{name} has your colour. In this game you are {colour}.")
            told = Label(
                words.format(name=familiar_name(rival.colour), colour=colour_name(own.colour)), "strong"
            )
            content.addLayout(row(token(own, 56), told))
        learn = self.link(routes.Lesson(game, learners=(route.challenger,)))
        buttons = [
            Button(translate("Window", "Back"), self.dismiss),
            Button(translate("Setup", "Learn to play"), learn),
        ]
        start, begun = self.link(routes.Play(match)), journey.duel_begun(route.challenger, place)
        if begun:
            buttons.append(Button(translate("Journey", "Start again"), start))
        close = translate("Home", "Continue") if begun else translate("Setup", "Start the game")
        super().__init__(page, familiar_name(rival.colour), content, 620, *buttons, close=close)
        self.done.act = self.link(begun) if begun else start
