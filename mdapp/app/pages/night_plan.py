"""Planning a game night: who plays, and which games in which order."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from mdapp.app import routes
from mdapp.app.night_controller import NightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.page import FormPage
from mdapp.app.widgets.players import Players
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import MAX_SEATS
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import LONGEST_RUN, WIN_BONUS
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, clear, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout


class PlanPage(FormPage):
    def __init__(self, services: AppServices, route: routes.NightPlan) -> None:
        super().__init__(services)
        planned = services.settings.night_games
        self.run = list(GAMES) if planned is None else [key for key in planned if key in GAMES][:LONGEST_RUN]
        self.players = Players(services, range(2, MAX_SEATS + 1), 2, route.seats)
        self.start = Button(translate("Night", "Begin the night"), self._start, "primary")
        self._list = column(spacing=4)
        self._adders = [
            Button(f"+ {say(game.title)}", partial(self._add, key), "tool") for key, game in GAMES.items()
        ]
        scoring = translate(
            "Night", "Each game gives you a point for every player you beat, and {bonus} more for the win."
        )
        games = column(
            Label(translate("Night", "Which games?"), "heading"),
            self._list,
            FlowLayout(*self._adders, align=Align.AlignJustify, spacing=4),
            Label(scoring.format(bonus=WIN_BONUS), "muted"),
            margin=16,
        )
        blurb = Label(translate("Night", "A run of games, and one champion."), "prose", centred=True)
        blurb.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        aside = column(Illustration.of("common/trophy", 224, 224), STRETCH, blurb, STRETCH, margin=12)
        self.lay_out(self.header(translate("Night", "Game night")), aside, self.players, games, self.start)
        self._refresh()

    @property
    def route(self) -> routes.NightPlan:
        return routes.NightPlan(tuple(self.players.typed))

    def leave(self) -> None:
        self.players.remember(night_games=tuple(self.run))

    def _refresh(self) -> None:
        clear(self._list)
        for index, key in enumerate(self.run):
            title = say(GAMES[key].title)
            remove = Button("", partial(self._remove, index), "token")
            remove.setIcon(art.icon("common/cross"))
            remove.setAccessibleName(
                translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            )
            line = row(
                Illustration.of(GAMES[key].cover, 40, 50),
                Label(f"{index + 1}. {title}", "strong"),
                remove,
                margin=4,
            )
            self._list.addWidget(frame(line, "seat"))
        for button in self._adders:
            button.setEnabled(len(self.run) < LONGEST_RUN)
        self.start.setEnabled(bool(self.run))

    def _add(self, key: str) -> None:
        self.run.append(key)
        self._refresh()

    def _remove(self, index: int) -> None:
        del self.run[index]
        self._refresh()
        self._adders[0].setFocus()

    def _start(self) -> None:
        seats = self.players.seats
        if unfit := next((GAMES[key] for key in self.run if len(seats) not in GAMES[key].seats), None):
            cause = SEAT_COUNT.fill(fewest=unfit.seats[0], most=unfit.seats[-1], count=len(seats))
            dialogs.show_message(self, f"{say(unfit.title)}\n\n{say(cause)}")
        elif self.players.confirm():
            self.requested.emit(NightController(self.services).begin(seats, tuple(self.run)))
