"""Set-up: sitting down, and picking a way to play."""

from collections.abc import Callable
from functools import partial

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import company
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.questions import Questions
from mdapp.app.widgets.seating import Seating
from mdapp.app.widgets.variants import LessonOffer, variant_card
from mdapp.core.match import Match, Notes
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.games.listing import Listing
from mdapp.ui.contract.setup import Answers, Choice, Variant
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.i18n.text import minutes_in_words, name_of, players_in_words, say, translate
from mdapp.ui.style import art
from mdapp.ui.table.prompt import ONWARD
from mdapp.ui.widgets.basic import STRETCH, Button, Label, clear, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

CARDS_WIDTH = 704  # wide, all together
WIDEST_CARD = 260


class SetupPage(ScrollPage):
    game: Listing

    def __init__(self, services: AppServices, route: routes.Setup) -> None:
        super().__init__(services)
        game = self.game = GAMES[route.game.key]
        self._setup = ui_of(game).setup
        self._answers = dict(services.settings.choices.get(game.key, {}))
        self.seating = Seating(services, game.seats, route.seats)
        self._seats_before_variant = (
            self.seating.seats
        )  # as they sat before a way to play changed their number
        self.cards: dict[str, Tile] = {}
        self._card_layout = FlowLayout(align=Align.AlignLeft)
        self.options, self.house_rules = Questions(), Questions(narrowest=500)
        self.fold = Button("", self._toggle_house_rules)
        self.fold.setCheckable(True)
        self._remark, self._lesson = Label(role="muted"), LessonOffer()
        self.start = Button(translate("Setup", "Start the game"), self._start, "primary")
        self.start.setIcon(art.icon(ONWARD))
        self.seating.changed.connect(self._on_seats_changed)
        for part in (self.seating, self._lesson):
            part.requested.connect(self.requested)
        self.options.answered.connect(self._on_answered)
        self.house_rules.answered.connect(self._on_answered)
        self._lay_out()
        self.fold.setChecked(route.is_unfolded)
        self._refresh()

    @property
    def route(self) -> routes.Setup:
        """The answers are in the settings by the time that this is followed."""
        return routes.Setup(self.game, self.seating.seats, self.fold.isChecked())

    def cues(self) -> list[Cue]:
        return self.seating.cues()

    def leave(self) -> None:
        self.seating.remember(
            choices=self.services.preferences.refresh().choices | {self.game.key: self._answers}
        )

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"rules": self._show_rules}

    def fit(self) -> None:
        super().fit()
        self._lesson.set_terse(self.is_cramped)

    def _lay_out(self) -> None:
        game = self.game
        header = self.header(
            say(game.title),
            Button(translate("Setup", "Learn to play"), self.link(routes.Lesson(game))),
            Button(translate("Setup", "Rules"), self._show_rules),
        )
        asked = column(self.options, self._remark, row(self.fold, STRETCH), STRETCH, spacing=6)
        variants = column(
            Label(translate("Setup", "How shall we play?"), "heading"), self._card_layout, spacing=4
        )
        how = FlowLayout(variants, asked, align=Align.AlignLeft, spacing=14).growing(1, 300)
        body = column(
            frame(column(self.seating, margin=10)),
            frame(column(how, self.house_rules, margin=10)),
            spacing=8,
        )
        self.lay_out(header, body, FlowLayout(self._lesson, self.start, spacing=20))
        self.setFocusProxy(self.start)

    def _show_rules(self) -> None:
        seats = company.fitted(self.seating.seats, self.game.seats)
        match = Match(self.game, *self._setup.seats_and_options(seats, self._answers_for(seats)))
        self.requested.emit(routes.Rules(self.game, match.view()))

    def _answers_for(self, seats: Seats) -> Answers:
        """The answers, with a way to play that suits so many."""
        usual = self._setup.variant_for(len(seats), None)
        # A way that was picked for fewer does not displace the one that so many need.
        is_outgrown = usual and usual.usual_from and self._answers.get("players", 0) < usual.usual_from
        variant = usual if is_outgrown else self._setup.variant_for(len(seats), self._answers.get("way"))
        return self._answers | {"way": variant and variant.key}

    def _choices(self, seats: Seats) -> list[Choice]:
        answers = self._answers_for(seats)
        starters = [
            (translate("Setup", "Draw lots"), None),
            *((name_of(seat, 14), seat.colour.value) for seat in seats),
        ]
        starter = Choice("starter", self._setup.starter_question(seats, answers), starters)
        hints = Choice(
            "hints",
            translate("Setup", "Hints for everybody"),
            is_house_rule=True,
            note=translate("Setup", "A hint remembers everything for you, like taking notes."),
            picture="people/help_hints",
        )
        return [*([starter] if len(seats) > 1 else []), *self._setup.choices(seats, answers), hints]

    def _on_answered(self, key: str, value: object) -> None:
        self._answers[key] = value
        self._refresh()

    def _on_seats_changed(self) -> None:
        self._seats_before_variant = self.seating.seats
        self._refresh()

    def _select_variant(self, variant: Variant) -> None:
        self._answers["way"], before = variant.key, self._seats_before_variant
        self.seating.seat(company.fitted(before, variant.players))
        self._answers["players"], self._seats_before_variant = len(self.seating.seats), before
        self._refresh()
        self.cards[variant.key].setFocus()

    def _toggle_house_rules(self) -> None:
        self._refresh()
        if self.fold.isChecked():
            self.body.reveal(self.house_rules)

    def _refresh(self) -> None:
        seated = self.seating.seats
        seats = company.fitted(seated, self.game.seats)  # what is asked keeps its place while people sit down
        answers, choices = self._answers_for(seats), self._choices(seats)
        rules = [choice for choice in choices if choice.is_house_rule]
        self.options.ask([choice for choice in choices if not choice.is_house_rule], answers)
        self.house_rules.ask(rules, answers)
        self.house_rules.setVisible(self.fold.isChecked())
        in_use = sum(rule.answer_in(answers) != rule.answer_in({}) for rule in rules)
        self.fold.setText(
            translate("Setup", "House rules: {count} on").format(count=in_use)
            if in_use
            else translate("Setup", "House rules")
        )
        self.fold.setIcon(art.icon("common/chevron_up" if self.fold.isChecked() else "common/chevron_down"))
        too_few = translate("Setup", "Somebody else must sit down first: a person or a computer.")
        self._remark.setText(self._setup.remark(seats, answers) if seats == seated else too_few)
        self._remark.setVisible(bool(self._remark.text()))
        self.start.setEnabled(seats == seated)
        self._lesson.offer(self.game, seated, self.services.people.household)
        clear(self._card_layout)
        self.cards = {variant.key: self._make_card(variant) for variant in self._setup.variants()}
        for key, card in self.cards.items():
            card.show_chosen(key == answers["way"])
            self._card_layout.addWidget(card)
            card.show()  # at once, so that it can take the focus

    def _make_card(self, variant: Variant) -> Tile:
        seats = company.fitted(self._seats_before_variant, variant.players)
        length = minutes_in_words(self._setup.rounded_minutes(seats, self._answers | {"way": variant.key}))
        if len(seats) != len(self.seating.seats):
            length = f"{length} · {players_in_words(variant.players)}"
        return variant_card(
            variant,
            min(WIDEST_CARD, CARDS_WIDTH // len(self._setup.variants())),
            (variant.title, "strong"),
            (length, "quip"),
            (variant.blurb, "muted"),
            act=partial(self._select_variant, variant),
        )

    def _start(self) -> None:
        seats = self.seating.confirm()
        given = {choice.key: choice.answer_in(self._answers) for choice in self._choices(seats)}
        colours, starter = [seat.colour.value for seat in seats], given.get("starter")
        first = colours.index(str(starter)) if starter else self.services.dice.randrange(len(seats))
        seats, options = self._setup.seats_and_options(
            seats[first:] + seats[:first], self._answers_for(seats)
        )
        match = Match(self.game, seats, options, Notes(hints=bool(given["hints"])))
        self.requested.emit(routes.Play(match, by_lot=not starter))
