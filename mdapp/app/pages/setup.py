"""The set-up page, on which people sit down and pick a variant and house rules."""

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
from mdapp.core.questions import Draft
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.games.listing import Listing
from mdapp.ui.contract.setup import Choice, Variant
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.i18n.text import minutes_in_words, name_of, players_in_words, say, translate
from mdapp.ui.style import art
from mdapp.ui.table.prompt import ONWARD
from mdapp.ui.widgets.basic import STRETCH, Button, Label, clear, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

CARDS_WIDTH = 704  # of all together
WIDEST_CARD = 260
# The page's own keys among the remembered answers. `PLAYERS` is how many sat when the variant was picked.
VARIANT, PLAYERS, STARTER, HINTS = "way", "players", "starter", "hints"


class SetupPage(ScrollPage):
    """Asks who plays a game and how, remembers the answers, and starts the match."""

    game: Listing

    def __init__(self, services: AppServices, route: routes.Setup) -> None:
        super().__init__(services)
        game = self.game = GAMES[route.game.key]
        self._setup = ui_of(game).setup
        self._answers = dict(services.settings.choices.get(game.key, {}))
        self.seating = Seating(services, game.seats, route.seats)
        self._seats_before_variant = self.seating.seats  # a variant may change their number
        self.cards: dict[str, Tile] = {}
        self._card_row = FlowLayout(align=Align.AlignLeft)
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
        """Return the route to this page. It holds no answers, as `leave` saves them in the settings."""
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
        cards = column(Label(translate("Setup", "How shall we play?"), "heading"), self._card_row, spacing=4)
        how = FlowLayout(cards, asked, align=Align.AlignLeft, spacing=14).growing(1, 300)
        body = column(
            frame(column(self.seating, margin=10)),
            frame(column(how, self.house_rules, margin=10)),
            spacing=8,
        )
        self.lay_out(header, body, FlowLayout(self._lesson, self.start, spacing=20))
        self.setFocusProxy(self.start)

    def _show_rules(self) -> None:
        draft = self._draft(company.fitted(self.seating.seats, self.game.seats))
        match = Match(self.game, *self._setup.seats_and_options(draft.seats, draft.variant, draft.answers))
        self.requested.emit(routes.Rules(self.game, match.view()))

    def _draft(self, seats: Seats) -> Draft:
        """Return the answers with the picked variant if it suits so many players, or else their usual one."""
        usual = self._setup.variant_for(len(seats), None)
        # A variant that was picked for fewer does not displace the one that so many need.
        is_outgrown = usual and self._answers.get(PLAYERS, 0) in range(usual.usual_from or 0)
        variant = usual if is_outgrown else self._setup.variant_for(len(seats), self._answers.get(VARIANT))
        assert variant
        return Draft(seats, variant.key, self._answers)

    def _choices(self, draft: Draft) -> list[Choice]:
        """Return the game's questions between the two that every game has."""
        starters = [
            (translate("Setup", "Draw lots"), None),
            *((name_of(seat, 14), seat.colour.value) for seat in draft.seats),
        ]
        starter = Choice(STARTER, self._setup.starter_question(draft), starters)
        hints = Choice(
            HINTS,
            translate("Setup", "Hints for everybody"),
            is_house_rule=True,
            note=translate("Setup", "A hint remembers everything for you, like taking notes."),
            picture="people/help_hints",
        )
        return [*([starter] if len(draft.seats) > 1 else []), *self._setup.choices(draft), hints]

    def _on_answered(self, key: str, value: object) -> None:
        self._answers[key] = value
        self._refresh()

    def _on_seats_changed(self) -> None:
        self._seats_before_variant = self.seating.seats
        self._refresh()

    def _select_variant(self, variant: Variant) -> None:
        """Pick the variant, and seat as many players as it needs."""
        self._answers[VARIANT], before = variant.key, self._seats_before_variant
        self.seating.seat(company.fitted(before, variant.players))
        self._answers[PLAYERS], self._seats_before_variant = len(self.seating.seats), before
        self._refresh()
        self.cards[variant.key].setFocus()

    def _toggle_house_rules(self) -> None:
        self._refresh()
        if self.fold.isChecked():
            self.body.reveal(self.house_rules)

    def _refresh(self) -> None:
        seated = self.seating.seats
        seats = company.fitted(seated, self.game.seats)  # what is asked keeps its place while people sit down
        draft = self._draft(seats)
        answers, choices = draft.answers, self._choices(draft)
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
        self._remark.setText(self._setup.remark(draft) if seats == seated else too_few)
        self._remark.setVisible(bool(self._remark.text()))
        self.start.setEnabled(seats == seated)
        self._lesson.offer(self.game, seated, self.services.people.household)
        clear(self._card_row)
        self.cards = {variant.key: self._make_card(variant) for variant in self._setup.variants()}
        for key, card in self.cards.items():
            card.show_chosen(key == draft.variant)
            self._card_row.addWidget(card)
            card.show()  # at once, so that it can take the focus

    def _make_card(self, variant: Variant) -> Tile:
        seats = company.fitted(self._seats_before_variant, variant.players)
        length = minutes_in_words(self._setup.rounded_minutes(seats, variant.key, self._answers))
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
        draft = self._draft(seats)
        given = {choice.key: choice.answer_in(draft.answers) for choice in self._choices(draft)}
        colours, starter = [seat.colour.value for seat in seats], given.get(STARTER)
        first = colours.index(str(starter)) if starter else self.services.dice.randrange(len(seats))
        table = self._setup.seats_and_options(seats[first:] + seats[:first], draft.variant, draft.answers)
        match = Match(self.game, *table, Notes(hints=bool(given[HINTS])))
        self.requested.emit(routes.Play(match, by_lot=not starter))
