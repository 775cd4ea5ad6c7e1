"""The page that plans a game night: who plays, and which games in which order."""

from functools import partial
from itertools import chain, repeat

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.seating import SeatingEditor
from mdapp.app.widgets.variants import LessonOffer, variant_card
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.night import MAX_NIGHT_GAMES, WIN_BONUS
from mdapp.ui.contract.setup import Variant
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.i18n.text import minutes_text, tr_phrase, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style.theme import TextRole
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import clear_layout, column
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.tile import Tile

PLAYER_COUNTS = range(2, MAX_SEATS + 1)
CARD_WIDTH = 120


class GameNightPlanPage(ScrollPage):
    def __init__(self, services: AppServices, seats: Seats | None) -> None:
        super().__init__(services)
        games = list(GAMES) if services.settings.night_games is None else services.settings.night_games
        planned = zip(games, chain(services.settings.night_ways, repeat("")), strict=False)
        self.planned_games = [(key, variant) for key, variant in planned if key in GAMES][:MAX_NIGHT_GAMES]
        self.seating, self._lesson = SeatingEditor(services, PLAYER_COUNTS, seats), LessonOffer()
        self.start_button = Button(translate("Night", "Begin the night"), self._start_night, "primary")
        self._total = Label(role="heading")
        self._planned_row, self._cards = (FlowLayout(align=Align.AlignLeft, spacing=4) for _ in range(2))
        scoring = translate(
            "Night", "Each game gives you a point for every player you beat, and {bonus} more for the win."
        )
        advice = translate("Night", "Tap a card to add a game, and a game of the night to take it out.")
        note = Label(f"{advice} {scoring.format(bonus=WIN_BONUS)}", "muted")
        games_card = column(self._total, self._planned_row, note, self._cards, spacing=4, margin=10)
        body = column(Panel(column(self.seating, margin=10)), Panel(games_card), spacing=8)
        footer = FlowLayout(self._lesson, self.start_button, spacing=20)
        self.set_sections(self.build_header(translate("Night", "Game night")), body, footer)
        self.setFocusProxy(self.start_button)
        self.seating.seats_changed.connect(self._on_seating_changed)
        for part in (self.seating, self._lesson):
            part.route_requested.connect(self.route_requested)
        self._on_seating_changed()

    @property
    def route(self) -> routes.NightPlan:
        return routes.NightPlan(self.seating.seats)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return self.seating.gamepad_bindings()

    def on_leave(self) -> None:
        self.seating.save_to_settings(
            night_games=tuple(key for key, _ in self.planned_games),
            night_ways=tuple(variant for _, variant in self.planned_games),
        )

    def update_layout(self) -> None:
        super().update_layout()
        self._lesson.set_compact(self.is_window_small)

    def _variant_and_minutes(self, key: str, wanted: str) -> tuple[Variant, int]:
        """Return the variant of a game that these players would play, and its length in minutes."""
        setup = load_game_ui(GAMES[key]).setup
        seats = lineup.fit_to_player_count(self._seats_padded_with_computers(), GAMES[key].seat_counts)
        variant = setup.variant_for(len(seats), wanted)
        assert variant
        return variant, setup.rounded_minutes(seats, variant.key)

    def _seats_padded_with_computers(self) -> Seats:
        return lineup.fit_to_player_count(self.seating.seats, PLAYER_COUNTS)

    def _on_seating_changed(self) -> None:
        clear_layout(self._cards)
        count = len(self._seats_padded_with_computers())
        for key, game in GAMES.items():
            for variant in load_game_ui(game).setup.variants():
                if count in variant.players:
                    self._cards.addWidget(self._build_variant_card(key, variant))
        self._update_planned_games_view()

    def _build_variant_card(self, key: str, variant: Variant) -> Tile:
        title, minutes = tr_phrase(GAMES[key].title), self._variant_and_minutes(key, variant.key)[1]
        lines: tuple[tuple[str, TextRole], ...] = (
            (title, "quip"),
            (variant.title, "muted"),
            (minutes_text(minutes), "muted"),
        )
        card = variant_card(variant, CARD_WIDTH, *lines, act=partial(self._add_game, key, variant.key))
        card.setAccessibleName(translate("Night", "Add {game}: {way}").format(game=title, way=variant.title))
        return card

    def _update_planned_games_view(self) -> None:
        clear_layout(self._planned_row)
        total_minutes = 0
        for index, (key, wanted) in enumerate(self.planned_games):
            variant, minutes = self._variant_and_minutes(key, wanted)
            total_minutes += minutes
            title = tr_phrase(GAMES[key].title)
            name = Label(f"{index + 1}. {title}", "strong", wrap=False)
            kind = Label(variant.title, "muted", wrap=False)
            picture = Illustration.from_backdrop(variant.picture, 64, 42)
            tile = Tile(picture, name, kind, act=partial(self._remove_game, index), role="", across=True)
            remove = translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            tile.setAccessibleName(remove)
            tile.setToolTip(remove)
            self._planned_row.addWidget(tile)
        total = translate("Night", "Tonight: about {length}").format(length=minutes_text(total_minutes))
        self._total.setText(total if self.planned_games else translate("Night", "Which games?"))
        self.start_button.setEnabled(bool(self.planned_games) and len(self.seating.seats) in PLAYER_COUNTS)
        first = GAMES[self.planned_games[0][0]] if self.planned_games else None
        self._lesson.show_if_anyone_is_new(first, self.seating.seats, self.services.household.players)

    def _add_game(self, key: str, variant: str) -> None:
        if len(self.planned_games) == MAX_NIGHT_GAMES:
            words = translate("Night", "A night has room for {count} games.")
            dialogs.show_message(self, words.format(count=MAX_NIGHT_GAMES))
        else:
            self._set_planned_games([*self.planned_games, (key, variant)])

    def _remove_game(self, index: int) -> None:
        self.services.press_filter.debounce(AFTER_A_CLICK)  # the next game moves up under the pointer
        self._set_planned_games(self.planned_games[:index] + self.planned_games[index + 1 :])
        self.body.setFocus()

    def _set_planned_games(self, games: list[tuple[str, str]]) -> None:
        self.planned_games = games
        self._update_planned_games_view()
        self.services.sound.play("card", 0.5)
        self.services.narrator.announce(self._total.text())

    def _start_night(self) -> None:
        count = len(self.seating.seats)
        games = tuple(key for key, _ in self.planned_games)
        if unfit := next((GAMES[key] for key in games if count not in GAMES[key].seat_counts), None):
            cause = SEAT_COUNT.fill(fewest=unfit.seat_counts[0], most=unfit.seat_counts[-1], count=count)
            dialogs.show_message(self, f"{tr_phrase(unfit.title)}\n\n{tr_phrase(cause)}")
            return
        variants = tuple(self._variant_and_minutes(key, wanted)[0].key for key, wanted in self.planned_games)
        seats = self.seating.commit_seats()
        self.route_requested.emit(GameNightController(self.services).start_night(seats, games, variants))
