"""The standings between the games of a night, and its champion."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout

from mdapp.app import routes
from mdapp.app.night_controller import NightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.confetti import celebrate
from mdapp.app.widgets.page import SkyPage
from mdapp.games.catalogue import GAMES
from mdapp.ui.i18n.text import announce, listed, name_of, say, translate
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, NameLabel, column, row, token
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.overlay import Card, centred


class StandingsPage(SkyPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = NightController(services)
        night = self._night = self._controller.night
        self.title = Label(self._headline(), "title", centred=True)
        home = Button(translate("Window", "Home"), self.link(routes.Home()))
        if night.next_game:
            words = (
                translate("Home", "Continue {game}")
                if self._controller.game_begun()
                else translate("Night", "Play {game}")
            )
            self.next = Button(
                words.format(game=say(GAMES[night.next_game].title)), self._play_next, "primary"
            )
            buttons = [home, Button(translate("Night", "Another night"), self._ask_to_replace), self.next]
            top = column(Label(translate("Night", "Game night"), "heading", centred=True))
        else:
            self.next = Button(translate("Night", "Another night"), self.link(routes.NightPlan()), "primary")
            buttons = [home, self.next]
            top = row(
                STRETCH, Illustration.of("common/trophy", 140, 140 if len(night.seats) < 5 else 90), STRETCH
            )
        content = column(top, self.title, self._table(), FlowLayout(*buttons), spacing=12, margin=20)
        self.setLayout(centred(Card(content, 560 + 40 * len(night.games))))
        self.setFocusProxy(self.next)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    def enter(self) -> None:
        announce(self, self.title.text())
        if self._night.next_game is None:
            celebrate(self, self.services, self._night.leaders)

    def _play_next(self) -> None:
        self.requested.emit(self._controller.next_game(self._night.tag))

    def _headline(self) -> str:
        night = self._night
        if night.next_game:
            words = translate("Night", "Game {number} of {count} is next")
            return words.format(number=len(night.points) + 1, count=len(night.games))
        names = [name_of(seat) for seat in night.leaders]
        if len(names) == 1:
            return translate("Night", "{name} is the champion!").format(name=names[0])
        return translate("Night", "{names} are the champions!").format(names=listed(names))

    def _table(self) -> QLayout:
        night, grid, middle = self._night, QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        last = 2 + len(night.games)
        for index, key in enumerate(night.games):
            cover = Illustration.of(GAMES[key].cover, 52, 66)
            cover.setAccessibleName(say(GAMES[key].title))
            grid.addWidget(cover, 0, 2 + index, middle)
        grid.addWidget(
            Label(translate("Night", "Points"), "muted", wrap=False), 0, last, Qt.AlignmentFlag.AlignBottom
        )
        for line, seat in enumerate(sorted(range(len(night.seats)), key=lambda seat: -night.totals[seat]), 1):
            grid.addWidget(token(night.seats[seat]), line, 0)
            grid.addWidget(NameLabel(night.seats[seat].name, "sentence"), line, 1)
            for index in range(len(night.games)):
                points = str(night.points[index][seat]) if index < len(night.points) else "·"
                grid.addWidget(Label(points, "prose", wrap=False), line, 2 + index, middle)
            grid.addWidget(Label(str(night.totals[seat]), "figure", wrap=False), line, last, middle)
        return grid

    def _ask_to_replace(self) -> None:
        words = translate("Night", "Beginning another night ends this one, and its standings with it.")
        dialogs.show_message(
            self,
            words,
            [Offer(translate("Night", "Plan another night"), self.link(routes.NightPlan()))],
            translate("Window", "Cancel"),
        )
