"""The set-up page, on which people sit down and pick a variant and house rules."""

from collections.abc import Callable
from functools import partial

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.option_form import OptionForm
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.seating import SeatingEditor
from mdapp.app.widgets.variants import LessonOffer, variant_card
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.questions import Draft
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.games.listing import GameListing
from mdapp.ui.contract.setup import Choice, Variant
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.i18n.text import display_name, minutes_text, player_count_text, tr_phrase, translate
from mdapp.ui.style import art
from mdapp.ui.style.theme import TextRole
from mdapp.ui.table.prompt import CONTINUE_ICON
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.tile import Tile

CARDS_WIDTH = 704  # of all together
MAX_CARD_WIDTH = 260
# The page's own keys among the remembered answers. `PLAYERS` is how many sat when the variant was picked.
VARIANT, PLAYERS, STARTER, HINTS = "way", "players", "starter", "hints"


class SetupPage(ScrollPage):
    """Asks who plays a game and how, remembers the answers, and starts the match."""

    game: GameListing

    def __init__(self, services: AppServices, route: routes.Setup) -> None:
        super().__init__(services)
        game = self.game = GAMES[route.game.key]
        self._setup = load_game_ui(game).setup
        self._answers = dict(services.settings.choices.get(game.key, {}))
        self.seating = SeatingEditor(services, game.seat_counts, route.seats)
        self._seats_before_variant = self.seating.seats  # a variant may change their number
        self.variant_cards: dict[str, Tile] = {}
        self._card_row = FlowLayout(align=Align.AlignLeft)
        self.options, self.house_rules = OptionForm(), OptionForm(narrowest=500)
        self.house_rules_button = Button("", self._toggle_house_rules)
        self.house_rules_button.setCheckable(True)
        self._remark, self._lesson = Label(role="muted"), LessonOffer()
        self.start_button = Button(translate("Setup", "Start the game"), self._start_game, "primary")
        self.start_button.setIcon(art.icon(CONTINUE_ICON))
        self.seating.seats_changed.connect(self._on_seats_changed)
        for part in (self.seating, self._lesson):
            part.route_requested.connect(self.route_requested)
        self.options.value_changed.connect(self._on_answered)
        self.house_rules.value_changed.connect(self._on_answered)
        self._build_widgets()
        self.house_rules_button.setChecked(route.is_expanded)
        self._update_widgets()

    @property
    def route(self) -> routes.Setup:
        """Return the route to this page. It holds no answers, as `on_leave` saves them in the settings."""
        return routes.Setup(self.game, self.seating.seats, self.house_rules_button.isChecked())

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return self.seating.gamepad_bindings()

    def on_leave(self) -> None:
        choices = self.services.settings.choices
        self.seating.save_to_settings(choices=choices | {self.game.key: self._answers})

    def action_handlers(self) -> dict[str, Callable[[], object]]:
        return {"rules": self._show_rules}

    def update_layout(self) -> None:
        super().update_layout()
        self._lesson.set_compact(self.is_window_small)

    def _build_widgets(self) -> None:
        game = self.game
        header = self.build_header(
            tr_phrase(game.title),
            Button(translate("Setup", "Learn to play"), self.link(routes.Lesson(game))),
            Button(translate("Setup", "Rules"), self._show_rules),
        )
        asked = column(self.options, self._remark, row(self.house_rules_button, STRETCH), STRETCH, spacing=6)
        cards = column(Label(translate("Setup", "How shall we play?"), "heading"), self._card_row, spacing=4)
        how = FlowLayout(cards, asked, align=Align.AlignLeft, spacing=14).with_stretch(1, 300)
        seating = Panel(column(self.seating, margin=10))
        body = column(seating, Panel(column(how, self.house_rules, margin=10)), spacing=8)
        self.set_sections(header, body, FlowLayout(self._lesson, self.start_button, spacing=20))
        self.setFocusProxy(self.start_button)

    def _show_rules(self) -> None:
        draft = self._draft(lineup.fit_to_player_count(self.seating.seats, self.game.seat_counts))
        match = Match(self.game, *self._setup.seats_and_options(draft.seats, draft.variant, draft.answers))
        self.route_requested.emit(routes.Rules(self.game, match.view()))

    def _draft(self, seats: Seats) -> Draft:
        """Return the answers with the picked variant if it suits so many players, or else their usual one."""
        usual = self._setup.variant_for(len(seats), None)
        # A variant that was picked for fewer does not displace the one that so many need.
        is_outgrown = usual and self._answers.get(PLAYERS, 0) in range(usual.usual_from or 0)
        variant = usual if is_outgrown else self._setup.variant_for(len(seats), self._answers.get(VARIANT))
        assert variant
        return Draft(seats, variant.key, self._answers)

    def _available_options(self, draft: Draft) -> list[Choice]:
        """Return the game's questions between the two that every game has."""
        players = [(display_name(seat, 14), seat.colour.value) for seat in draft.seats]
        starters = [(translate("Setup", "Draw lots"), None), *players]
        starter = Choice(STARTER, self._setup.starter_question(draft), starters)
        hints = Choice(
            HINTS,
            translate("Setup", "Hints for everybody"),
            is_house_rule=True,
            note=self._setup.hints_note(),
            picture="people/help_hints",
        )
        return [*([starter] if len(draft.seats) > 1 else []), *self._setup.choices(draft), hints]

    def _on_answered(self, key: str, value: object) -> None:
        self._answers[key] = value
        self._update_widgets()

    def _on_seats_changed(self) -> None:
        self._seats_before_variant = self.seating.seats
        self._update_widgets()

    def _select_variant(self, variant: Variant) -> None:
        """Pick the variant, and seat as many players as it needs."""
        self._answers[VARIANT], before = variant.key, self._seats_before_variant
        self.seating.set_seats(lineup.fit_to_player_count(before, variant.players))
        self._answers[PLAYERS], self._seats_before_variant = len(self.seating.seats), before
        self._update_widgets()
        self.variant_cards[variant.key].setFocus()

    def _toggle_house_rules(self) -> None:
        self._update_widgets()
        if self.house_rules_button.isChecked():
            self.body.scroll_to(self.house_rules)

    def _update_widgets(self) -> None:
        seated = self.seating.seats
        # What is asked keeps its place while people sit down.
        seats = lineup.fit_to_player_count(seated, self.game.seat_counts)
        draft = self._draft(seats)
        answers, choices = draft.answers, self._available_options(draft)
        rules = [choice for choice in choices if choice.is_house_rule]
        self.options.show_options([choice for choice in choices if not choice.is_house_rule], answers)
        self.house_rules.show_options(rules, answers)
        is_expanded = self.house_rules_button.isChecked()
        self.house_rules.setVisible(is_expanded)
        in_use = sum(rule.answer_in(answers) != rule.answer_in({}) for rule in rules)
        counted = translate("Setup", "House rules: {count} on").format(count=in_use)
        self.house_rules_button.setText(counted if in_use else translate("Setup", "House rules"))
        chevron = "common/chevron_up" if is_expanded else "common/chevron_down"
        self.house_rules_button.setIcon(art.icon(chevron))
        too_few = translate("Setup", "Somebody else must sit down first: a person or a computer.")
        self._remark.setText(self._setup.remark(draft) if seats == seated else too_few)
        self._remark.setVisible(bool(self._remark.text()))
        self.start_button.setEnabled(seats == seated)
        self._lesson.show_if_anyone_is_new(self.game, seated, self.services.household.players)
        clear_layout(self._card_row)
        self.variant_cards = {
            variant.key: self._build_variant_card(variant) for variant in self._setup.variants()
        }
        for key, card in self.variant_cards.items():
            card.set_selected(key == draft.variant)
            self._card_row.addWidget(card)
            card.show()  # at once, so that it can take the focus

    def _build_variant_card(self, variant: Variant) -> Tile:
        seats = lineup.fit_to_player_count(self._seats_before_variant, variant.players)
        length = minutes_text(self._setup.rounded_minutes(seats, variant.key, self._answers))
        if len(seats) != len(self.seating.seats):
            length = f"{length} · {player_count_text(variant.players)}"
        width = min(MAX_CARD_WIDTH, CARDS_WIDTH // len(self._setup.variants()))
        lines: tuple[tuple[str, TextRole], ...] = (
            (variant.title, "strong"),
            (length, "quip"),
            (variant.blurb, "muted"),
        )
        return variant_card(variant, width, *lines, act=partial(self._select_variant, variant))

    def _start_game(self) -> None:
        seats = self.seating.commit_seats()
        draft = self._draft(seats)
        given = {choice.key: choice.answer_in(draft.answers) for choice in self._available_options(draft)}
        colours, starter = [seat.colour.value for seat in seats], given.get(STARTER)
        first = colours.index(str(starter)) if starter else self.services.dice.randrange(len(seats))
        table = self._setup.seats_and_options(seats[first:] + seats[:first], draft.variant, draft.answers)
        match = Match(self.game, *table, MatchMetadata(hints=bool(given[HINTS])))
        self.route_requested.emit(routes.Play(match, by_lot=not starter))
