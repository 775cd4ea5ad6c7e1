"""The standings between the games of a night, and its champion."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from mdapp.app import dialogs
from mdapp.app.pages.page import Page
from mdapp.app.sheets.confetti import celebrate
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import Night
from mdapp.ui.flow import FlowLayout
from mdapp.ui.overlay import Card, centred
from mdapp.ui.prompt import Offer
from mdapp.ui.room import Room
from mdapp.ui.text import announce, listed, name_of, say, translate
from mdapp.ui.widgets import STRETCH, Button, Illustration, Label, NameLabel, column, row, token


class StandingsPage(Page):
    next_wanted = Signal()
    new_wanted = Signal()

    def __init__(self, room: Room, night: Night, *, begun: bool) -> None:
        super().__init__(room)
        self._night = night
        self.title = Label(self._headline(), "title", centred=True)
        home = Button(translate("Window", "Home"), self.back.emit)
        if night.next_game:
            words = translate("Home", "Continue {game}") if begun else translate("Night", "Play {game}")
            self.next = Button(
                words.format(game=say(GAMES[night.next_game].title)), self.next_wanted.emit, "primary"
            )
            buttons = [home, Button(translate("Night", "Another night"), self._ask_to_replace), self.next]
            top = column(Label(translate("Night", "Game night"), "heading", centred=True))
        else:
            self.next = Button(translate("Night", "Another night"), self.new_wanted.emit, "primary")
            buttons = [home, self.next]
            top = row(
                STRETCH, Illustration.of("common/trophy", 140, 140 if len(night.seats) < 5 else 90), STRETCH
            )
        content = column(top, self.title, self._table(), FlowLayout(*buttons), spacing=12, margin=20)
        self.setLayout(centred(Card(content, 560 + 40 * len(night.games))))
        self.setFocusProxy(self.next)

    def showEvent(self, event: QShowEvent) -> None:
        announce(self, self.title.text())
        if self._night.next_game is None and not event.spontaneous():
            celebrate(self, self.room, self._night.leaders)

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
            cover = Illustration.of(f"common/cover_{key}", 52, 66)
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
        dialogs.tell(
            self,
            words,
            [Offer(translate("Night", "Plan another night"), self.new_wanted.emit)],
            translate("Window", "Cancel"),
        )
