"""Set-up: the players, who starts, and the game's options."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from mdapp.app.pages.page import FormPage
from mdapp.app.pages.players import Players
from mdapp.app.pages.questions import Questions
from mdapp.core.game import Game
from mdapp.core.match import Match, Notes
from mdapp.ui import art
from mdapp.ui.kit import Choice, kit_of
from mdapp.ui.room import Room
from mdapp.ui.text import name_of, say, translate
from mdapp.ui.widgets import STRETCH, Button, Illustration, Label, column, row


@dataclass(frozen=True)
class NewGame:
    match: Match[Any]
    by_lot: bool


class SetupPage(FormPage):
    started = Signal(object)  # a `NewGame`
    rules_wanted = Signal()
    lesson_wanted = Signal()

    game: Game

    def __init__(self, room: Room, game: Game) -> None:
        super().__init__(room)
        self.game, self._kit = game, kit_of(game)
        self._picked = dict(room.settings.choices.get(game.key, {}))
        self.players = Players(room, self._kit.fewest_seats, game.fewest_players)
        self.options, self.house_rules = Questions(), Questions()
        self.fold = Button(translate("Setup", "House rules"), self._refresh)
        self.fold.setCheckable(True)
        self._remark = Label(role="muted")
        self.start = Button(translate("Setup", "Start the game"), self._start, "primary")
        self.rules = Button(translate("Setup", "Rules"), self.rules_wanted.emit)
        self.learn = Button(translate("Setup", "Learn to play"), self.lesson_wanted.emit)
        self.players.changed.connect(self._refresh)
        self.options.answered.connect(self._answered)
        self.house_rules.answered.connect(self._answered)
        self._lay_out()
        # A house rule that is still on from last time must not be hidden.
        self.fold.setChecked(
            any(c.house_rule and c.answer_in(self._picked) != c.answer_in({}) for c in self._choices())
        )
        self._refresh()

    def remember(self) -> None:
        self.players.remember(choices=self.room.preferences.refresh().choices | {self.game.key: self._picked})

    def _lay_out(self) -> None:
        heading = Label(translate("Setup", "How shall we play?"), "heading")
        options = column(
            heading,
            self.options,
            self._remark,
            row(self.fold, STRETCH),
            self.house_rules,
            spacing=8,
            margin=16,
        )
        cover = Illustration(224, 224, self._paint_cover)
        blurb = Label(say(self.game.blurb), "prose", centred=True)
        blurb.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        aside = column(cover, STRETCH, blurb, STRETCH, spacing=8, margin=12)
        self.lay_out(
            self.header(say(self.game.title), self.learn, self.rules),
            aside,
            self.players,
            options,
            self.start,
        )

    def _paint_cover(self, painter: QPainter) -> None:
        rounded = QPainterPath()
        rounded.addRoundedRect(0, 0, 224, 224, 10, 10)
        painter.setClipPath(rounded)
        art.paint(painter, f"common/cover_{self.game.key}", QPointF(), 224 / 300)

    def _choices(self) -> list[Choice]:
        seats = self.players.seats
        starters = [
            (translate("Setup", "Draw lots"), None),
            *((name_of(seat, 14), seat.colour.value) for seat in seats),
        ]
        hints = Choice(
            "hints",
            translate("Setup", "Allow hints"),
            house_rule=True,
            note=translate("Setup", "A hint remembers everything for you, like taking notes."),
        )
        starter = [Choice("starter", self._kit.starter_question(), starters)] if len(seats) > 1 else []
        return [*starter, *self._kit.choices(seats, self._picked), hints]

    def _answers(self) -> dict[str, Any]:
        return {choice.key: choice.answer_in(self._picked) for choice in self._choices()}

    def _answered(self, key: str, value: object) -> None:
        self._picked[key] = value
        self._refresh()

    def _refresh(self) -> None:
        choices = self._choices()
        self.options.ask([choice for choice in choices if not choice.house_rule], self._picked)
        self.house_rules.ask([choice for choice in choices if choice.house_rule], self._picked)
        self.house_rules.setVisible(self.fold.isChecked())
        self.fold.setIcon(art.icon("common/chevron_up" if self.fold.isChecked() else "common/chevron_down"))
        self._remark.setText(self._kit.remark(self.players.seats, self._answers()))
        self._remark.setVisible(bool(self._remark.text()))

    def _start(self) -> None:
        if not self.players.confirm():
            return
        seats, answers = self.players.seats, self._answers()
        starter = answers.get("starter")
        first = (
            [seat.colour for seat in seats].index(starter)
            if starter
            else self.room.dice.randrange(len(seats))
        )
        seats, options = self._kit.prepare(seats[first:] + seats[:first], answers)
        self.started.emit(
            NewGame(Match(self.game, seats, options, Notes(hints=answers["hints"])), by_lot=not starter)
        )
