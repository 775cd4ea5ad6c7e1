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
from mdapp.ui.widgets.basic import Button, Illustration, Label, clear_layout, column, frame
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

PLAYER_COUNTS = range(2, MAX_SEATS + 1)
CARD_WIDTH = 120


class GameNightPlanPage(ScrollPage):
    def __init__(self, services: AppServices, route: routes.NightPlan) -> None:
        super().__init__(services)
        games = list(GAMES) if services.settings.night_games is None else services.settings.night_games
        planned = zip(games, chain(services.settings.night_ways, repeat("")), strict=False)
        self.planned_games = [(key, way) for key, way in planned if key in GAMES][:MAX_NIGHT_GAMES]
        self.seating, self._lesson = SeatingEditor(services, PLAYER_COUNTS, route.seats), LessonOffer()
        self.start_button = Button(translate("Night", "Begin the night"), self._start_night, "primary")
        self._total = Label(role="heading")
        self._programme, self._cards = (FlowLayout(align=Align.AlignLeft, spacing=4) for _ in range(2))
        scoring = translate(
            "Night", "Each game gives you a point for every player you beat, and {bonus} more for the win."
        )
        advice = translate("Night", "Tap a card to add a game, and a game of the night to take it out.")
        games_card = column(
            self._total,
            self._programme,
            Label(f"{advice} {scoring.format(bonus=WIN_BONUS)}", "muted"),
            self._cards,
            spacing=4,
            margin=10,
        )
        body = column(frame(column(self.seating, margin=10)), frame(games_card), spacing=8)
        self.set_sections(
            self.build_header(translate("Night", "Game night")),
            body,
            FlowLayout(self._lesson, self.start_button, spacing=20),
        )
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
            night_ways=tuple(way for _, way in self.planned_games),
        )

    def update_layout(self) -> None:
        super().update_layout()
        self._lesson.set_compact(self.is_window_small)

    def _variant_and_minutes(self, key: str, wanted: str) -> tuple[Variant, int]:
        """Return the variant of a game that these players would play, and its length in minutes."""
        setup = load_game_ui(GAMES[key]).setup
        seats = lineup.fit_to_player_count(self._seats_padded_with_computers(), GAMES[key].seat_counts)
        way = setup.variant_for(len(seats), wanted)
        assert way
        return way, setup.rounded_minutes(seats, way.key)

    def _seats_padded_with_computers(self) -> Seats:
        return lineup.fit_to_player_count(self.seating.seats, PLAYER_COUNTS)

    def _on_seating_changed(self) -> None:
        clear_layout(self._cards)
        for key, game in GAMES.items():
            for way in load_game_ui(game).setup.variants():
                if len(self._seats_padded_with_computers()) in way.players:
                    length = minutes_text(self._variant_and_minutes(key, way.key)[1])
                    lines = (tr_phrase(game.title), "quip"), (way.title, "muted"), (length, "muted")
                    card = variant_card(way, CARD_WIDTH, *lines, act=partial(self._add_game, key, way.key))
                    card.setAccessibleName(
                        translate("Night", "Add {game}: {way}").format(
                            game=tr_phrase(game.title), way=way.title
                        )
                    )
                    self._cards.addWidget(card)
        self._update_planned_games_view()

    def _update_planned_games_view(self) -> None:
        clear_layout(self._programme)
        ways = [self._variant_and_minutes(key, wanted) for key, wanted in self.planned_games]
        for index, ((key, _), (way, _)) in enumerate(zip(self.planned_games, ways, strict=True)):
            title = tr_phrase(GAMES[key].title)
            words = (
                Label(f"{index + 1}. {title}", "strong", wrap=False),
                Label(way.title, "muted", wrap=False),
            )
            picture = Illustration.from_backdrop(way.picture, 64, 42)
            tile = Tile(picture, *words, act=partial(self._remove_game, index), role="door", across=True)
            tile.setAccessibleName(
                translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            )
            tile.setToolTip(tile.accessibleName())
            self._programme.addWidget(tile)
        length = minutes_text(sum(minutes for _, minutes in ways))
        total = (
            translate("Night", "Tonight: about {length}")
            if self.planned_games
            else translate("Night", "Which games?")
        )
        self._total.setText(total.format(length=length))
        self.start_button.setEnabled(bool(self.planned_games) and len(self.seating.seats) in PLAYER_COUNTS)
        self._lesson.show_if_anyone_is_new(
            GAMES[self.planned_games[0][0]] if self.planned_games else None,
            self.seating.seats,
            self.services.people.household,
        )

    def _add_game(self, key: str, way: str) -> None:
        if len(self.planned_games) == MAX_NIGHT_GAMES:
            dialogs.show_message(
                self, translate("Night", "A night has room for {count} games.").format(count=MAX_NIGHT_GAMES)
            )
        else:
            self._set_planned_games([*self.planned_games, (key, way)])

    def _remove_game(self, index: int) -> None:
        self.services.press_filter.debounce(AFTER_A_CLICK)  # the next game moves up under the pointer
        self._set_planned_games(self.planned_games[:index] + self.planned_games[index + 1 :])
        self.body.setFocus()

    def _set_planned_games(self, run: list[tuple[str, str]]) -> None:
        self.planned_games = run
        self._update_planned_games_view()
        self.services.sound.play("card", 0.5)
        self.services.narrator.announce(self._total.text())

    def _start_night(self) -> None:
        count = len(self.seating.seats)
        if unfit := next(
            (GAMES[key] for key, _ in self.planned_games if count not in GAMES[key].seat_counts), None
        ):
            cause = SEAT_COUNT.fill(fewest=unfit.seat_counts[0], most=unfit.seat_counts[-1], count=count)
            dialogs.show_message(self, f"{tr_phrase(unfit.title)}\n\n{tr_phrase(cause)}")
            return
        games, ways = zip(
            *((key, self._variant_and_minutes(key, wanted)[0].key) for key, wanted in self.planned_games),
            strict=True,
        )
        self.route_requested.emit(
            GameNightController(self.services).start_night(self.seating.commit_seats(), games, ways)
        )
