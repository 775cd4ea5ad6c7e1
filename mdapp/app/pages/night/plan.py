"""The page that plans a game night: who plays, and which games in which order."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.book_page import BookPage, SealButton
from mdapp.app.widgets.card_question import ask_with_cards
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.variants import CardSpread, LessonOffer, VariantCard
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.night import MAX_NIGHT_GAMES, WIN_BONUS
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.text import minutes_text, tr_phrase, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column
from mdapp.ui.widgets.tile import Tile

PLAYER_COUNTS = range(2, MAX_SEATS + 1)
PICTURE_SIZE = 112, 64  # of a game or a variant that can be added


class GameNightPlanPage(BookPage):
    """Asks who plays tonight and which games, and starts the night."""

    def __init__(self, services: AppServices, seats: Seats | None) -> None:
        seal = SealButton(translate("Night", "Begin the night"), self._start_night)
        super().__init__(services, PLAYER_COUNTS, seats, seal)
        games = list(GAMES) if services.settings.night_games is None else services.settings.night_games
        planned = zip(games, chain(services.settings.night_ways, repeat("")), strict=False)
        self.planned_games = [(key, variant) for key, variant in planned if key in GAMES][:MAX_NIGHT_GAMES]
        self._lesson, self._total, self._planned_cards = LessonOffer(), Heading(), CardSpread(3)
        self._lesson.route_requested.connect(self.route_requested)
        self.seating.seats_changed.connect(self._update_planned_games_view)
        self._game_tiles = [self._build_game_tile(key) for key in GAMES]
        adding = Heading(translate("Night", "Add a game")), FlowLayout(*self._game_tiles, spacing=4)
        games_page = column(
            self._total, self._planned_cards, STRETCH, *adding, spacing=4, margin=(0, 6, 0, 0)
        )
        games_page.setStretch(1, 100)
        scoring = translate(
            "Night", "Each game gives you a point for every player you beat, and {bonus} more for the win."
        )
        self._lesson.set_role("bare")
        note = Label(scoring.format(bonus=WIN_BONUS), "muted", centred=True)
        aside = column(STRETCH, FlowLayout(self._lesson), note, spacing=0)
        seal.setEnabled(self._can_start())
        self.set_pages(translate("Night", "Game night"), games_page, aside)
        self._update_planned_games_view()

    @property
    def route(self) -> routes.NightPlan:
        return routes.NightPlan(self.seating.seats)

    def on_leave(self) -> None:
        self.seating.save_to_settings(
            night_games=tuple(key for key, _ in self.planned_games),
            night_ways=tuple(variant for _, variant in self.planned_games),
        )

    def _can_start(self) -> bool:
        return bool(self.planned_games) and len(self.seating.seats) in PLAYER_COUNTS

    def _variant_and_minutes(self, key: str, wanted: str) -> tuple[Variant, int]:
        """Return the variant of a game that these players would play, and its length in minutes."""
        setup = load_game_ui(GAMES[key]).setup
        seats = self._seats_for(key)
        variant = setup.variant_for(len(seats), wanted)
        assert variant
        return variant, setup.rounded_minutes(seats, variant.key)

    def _seats_for(self, key: str) -> Seats:
        seats = lineup.fit_to_player_count(self.seating.seats, PLAYER_COUNTS)
        return lineup.fit_to_player_count(seats, GAMES[key].seat_counts)

    def _build_game_tile(self, key: str) -> Tile:
        title, picture = tr_phrase(GAMES[key].title), load_game_ui(GAMES[key]).setup.variants()[0].picture
        tile = _picture_tile(
            picture, Label(title, "strong", centred=True), act=partial(self._ask_variant, key)
        )
        tile.setAccessibleName(translate("Night", "Add {game}").format(game=title))
        return tile

    def _ask_variant(self, key: str) -> None:
        if len(self.planned_games) == MAX_NIGHT_GAMES:
            words = translate("Night", "A night has room for {count} games.")
            dialogs.show_message(self, words.format(count=MAX_NIGHT_GAMES))
            return
        title, count = tr_phrase(GAMES[key].title), len(self._seats_for(key))
        answers: list[Answer] = []
        for variant in load_game_ui(GAMES[key]).setup.variants():
            if count in variant.players:
                length = Label(
                    minutes_text(self._variant_and_minutes(key, variant.key)[1]), "quip", centred=True
                )
                tile = _picture_tile(
                    variant.picture, Label(variant.title, "strong", centred=True), length, act=tuple
                )
                tile.setAccessibleName(
                    translate("Night", "Add {game}: {way}").format(game=title, way=variant.title)
                )
                answers.append(
                    (tile, partial(self._set_planned_games, [*self.planned_games, (key, variant.key)]))
                )
        ask_with_cards(self, translate("Setup", "How shall we play?"), answers, 0)

    def _update_planned_games_view(self) -> None:
        cards, total_minutes = [], 0
        for index, (key, wanted) in enumerate(self.planned_games):
            variant, minutes = self._variant_and_minutes(key, wanted)
            total_minutes += minutes
            title = tr_phrase(GAMES[key].title)
            card = VariantCard(
                variant, f"{index + 1}. {title}", variant.title, partial(self._remove_game, index)
            )
            card.set_length(minutes_text(minutes))
            card.mark = "common/cross"
            remove = translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            card.setAccessibleName(remove)
            card.setToolTip(remove)
            cards.append(card)
        self._planned_cards.set_cards(cards)
        total = translate("Night", "Tonight: about {length}").format(length=minutes_text(total_minutes))
        self._total.setText(total if self.planned_games else translate("Night", "Which games?"))
        self.start_button.setEnabled(self._can_start())
        first = GAMES[self.planned_games[0][0]] if self.planned_games else None
        self._lesson.show_if_anyone_is_new(first, self.seating.seats, self.services.household.players)

    def _remove_game(self, index: int) -> None:
        self.services.press_filter.debounce(AFTER_A_CLICK)  # the next game moves up under the pointer
        self._set_planned_games(self.planned_games[:index] + self.planned_games[index + 1 :])
        self._game_tiles[0].setFocus()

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


def _picture_tile(picture: str, *labels: Label, act: Callable[[], object]) -> Tile:
    return Tile(
        Illustration.from_backdrop(picture, *PICTURE_SIZE), *labels, act=act, width=PICTURE_SIZE[0] + 26
    )
