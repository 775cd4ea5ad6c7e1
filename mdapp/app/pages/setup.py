"""Set-up: the players, who starts, and the game's options."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import FormPage
from mdapp.app.widgets.players import Players
from mdapp.app.widgets.questions import Questions
from mdapp.core.match import Match, Notes
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.games.listing import Listing
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import name_of, say, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, column, row


class SetupPage(FormPage):
    game: Listing

    def __init__(self, services: AppServices, route: routes.Setup) -> None:
        super().__init__(services)
        game = self.game = GAMES[route.game.key]
        self._setup = ui_of(game).setup
        self._picked = dict(services.settings.choices.get(game.key, {}))
        self.players = Players(services, game.seats, game.players[0], route.seats)
        self.options, self.house_rules = Questions(), Questions()
        self.fold = Button(translate("Setup", "House rules"), self._refresh)
        self.fold.setCheckable(True)
        self._remark = Label(role="muted")
        self.start = Button(translate("Setup", "Start the game"), self._start, "primary")
        self.rules = Button(translate("Setup", "Rules"), self.link(routes.Rules(game)))
        self.learn = Button(translate("Setup", "Learn to play"), self.link(routes.Lesson(game)))
        self.players.changed.connect(self._refresh)
        self.options.answered.connect(self._answered)
        self.house_rules.answered.connect(self._answered)
        self._lay_out()
        # A house rule that is still on from last time must not be hidden.
        is_on = any(c.house_rule and c.answer_in(self._picked) != c.answer_in({}) for c in self._choices())
        self.fold.setChecked(is_on if route.is_unfolded is None else route.is_unfolded)
        self._refresh()

    @property
    def route(self) -> routes.Setup:
        """The answers are in the settings by the time that this is followed."""
        return routes.Setup(self.game, tuple(self.players.typed), self.fold.isChecked())

    def leave(self) -> None:
        self.players.remember(
            choices=self.services.preferences.refresh().choices | {self.game.key: self._picked}
        )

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
        art.paint(painter, self.game.cover, QPointF(), 224 / 300)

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
        starter = [Choice("starter", self._setup.starter_question(), starters)] if len(seats) > 1 else []
        return [*starter, *self._setup.choices(seats, self._picked), hints]

    def _answers(self) -> dict[str, object]:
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
        self._remark.setText(self._setup.remark(self.players.seats, self._answers()))
        self._remark.setVisible(bool(self._remark.text()))

    def _start(self) -> None:
        if not self.players.confirm():
            return
        seats, answers = self.players.seats, self._answers()
        starter = answers.get("starter")
        first = (
            [seat.colour.value for seat in seats].index(str(starter))
            if starter
            else self.services.dice.randrange(len(seats))
        )
        seats, options = self._setup.prepare(seats[first:] + seats[:first], answers)
        match = Match(self.game, seats, options, Notes(hints=bool(answers["hints"])))
        self.requested.emit(routes.Play(match, by_lot=not starter))
