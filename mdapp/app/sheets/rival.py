"""A rival's challenge."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.rival import duel, duel_deeds, speech
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import GAMES
from mdapp.journey.places import PLACES
from mdapp.ui.i18n.text import familiar_name, level_name, say, translate
from mdapp.ui.widgets.basic import Button, Label, column


class RivalSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.Rival) -> None:
        place = PLACES[route.place - 1]
        rival, game = place.rival, GAMES[place.rival.game]
        earned = JourneyController(services).progress(route.challenger).at(place.duel)
        content = column(
            speech(rival, rival.greeting, 120),
            Label(f"{say(game.title)} · {level_name(rival.level)}", "heading", centred=True),
            duel_deeds(rival, earned),
            margin=6,
        )
        buttons = (
            Button(translate("Window", "Back"), self.dismiss),
            Button(
                translate("Setup", "Learn to play"),
                self.link(routes.Lesson(game, learners=(route.challenger,))),
            ),
        )
        super().__init__(
            page,
            familiar_name(rival.colour),
            content,
            620,
            *buttons,
            close=translate("Setup", "Start the game"),
        )
        self.done.act = lambda: self.requested.emit(routes.Play(duel(place, route.challenger)))
