"""Planning a game night: who plays, and which games in which order."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from mdapp.app.pages.page import FormPage
from mdapp.app.pages.players import Players
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import LONGEST_RUN, WIN_BONUS
from mdapp.ui import art
from mdapp.ui.flow import Align, FlowLayout
from mdapp.ui.room import Room
from mdapp.ui.text import say, translate
from mdapp.ui.widgets import STRETCH, Button, Illustration, Label, clear, column, frame, row


class PlanPage(FormPage):
    planned = Signal(object, object)  # the seats and the games' keys

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        planned = room.settings.night_games
        self.run = list(GAMES) if planned is None else [key for key in planned if key in GAMES][:LONGEST_RUN]
        self.players = Players(room, fewest=2, usual=2)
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

    def remember(self) -> None:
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
                Illustration.of(f"common/cover_{key}", 40, 50),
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
        if self.players.confirm():
            self.planned.emit(self.players.seats, tuple(self.run))
