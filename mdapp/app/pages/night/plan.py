"""The page that plans a game night: who plays, and which games in which order."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from PySide6.QtGui import QResizeEvent

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController, fit_variant
from mdapp.app.pages.night.game_picker import ask_variant, game_tile, has_room, minutes_of, variant_text
from mdapp.app.pages.night.parts import PLAYER_COUNTS, album_button
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.book_page import BookPage, SealButton
from mdapp.app.widgets.variants import CardSpread, LessonOffer, VariantCard
from mdapp.core.phrases import phrase
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import MAX_NIGHT_GAMES, WIN_BONUS, NightGame
from mdapp.storage.old_night import game_from_way
from mdapp.storage.settings import Settings
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.punctuation import numbered
from mdapp.ui.i18n.text import minutes_text, tr_phrase, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column


class _PlannedCard(VariantCard):
    """A game of the plan. A press changes how it is played, and the cross in its corner takes it out."""

    def __init__(
        self, variant: Variant, title: str, blurb: str, change: Callable[[], object], cross: RoundButton
    ) -> None:
        super().__init__(variant, title, blurb, change)
        self._cross = cross
        cross.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._cross.resize(self._cross.sizeHint())
        self._cross.move(self.width() - self._cross.width(), 0)


class GameNightPlanPage(BookPage):
    """Asks who plays tonight and which games, and starts the night."""

    def __init__(self, services: AppServices, seats: Seats | None) -> None:
        seal = SealButton(translate("Night", "Start game night"), self._start_night)
        super().__init__(services, PLAYER_COUNTS, seats, seal)
        self.planned_games = _last_plan(services.settings)
        self._lesson, self._total, self._planned_cards = LessonOffer(), Heading(), CardSpread(3)
        self._lesson.route_requested.connect(self.route_requested)
        self.seating.seats_changed.connect(self._update_planned_games_view)
        self._game_tiles = [game_tile(key, partial(self._ask_variant, key)) for key in GAMES]
        for key, tile in zip(GAMES, self._game_tiles, strict=True):
            #: Adds a game to the night.
            tile.setAccessibleName(translate("Night", "Add {game}").format(game=tr_phrase(GAMES[key].title)))
        adding = Heading(translate("Night", "Add a game")), FlowLayout(*self._game_tiles, spacing=4)
        self._advice = Label(role="muted", centred=True)
        games_page = column(
            self._total, self._planned_cards, self._advice, STRETCH, *adding, spacing=4, margin=(0, 6, 0, 0)
        )
        games_page.setStretch(1, 100)
        scoring = phrase(
            "Night", "You get 1 point for every player you beat. The winner gets %n extra points."
        )
        self._lesson.set_role("bare")
        note = Label(tr_phrase(scoring.fill(WIN_BONUS)), "muted", centred=True)
        aside = column(STRETCH, FlowLayout(self._lesson), note, spacing=0)
        album = [album_button(self)] if services.household.nights.album else []
        seal.setEnabled(self._can_start())
        self.set_pages(translate("Night", "Game night"), games_page, aside, *album)
        self._update_planned_games_view()

    @property
    def route(self) -> routes.NightPlan:
        return routes.NightPlan(self.seating.seats)

    def on_leave(self) -> None:
        self.seating.save_to_settings(
            night_games=tuple(game.game for game in self.planned_games),
            night_ways=tuple(game.variant for game in self.planned_games),
            night_levels=tuple(game.level for game in self.planned_games),
        )

    @property
    def _seats(self) -> Seats:
        return lineup.fit_to_player_count(self.seating.seats, PLAYER_COUNTS)

    def _can_start(self) -> bool:
        return bool(self.planned_games) and len(self.seating.seats) in PLAYER_COUNTS

    def _ask_variant(self, key: str) -> None:
        if has_room(self, len(self.planned_games)):
            ask_variant(self, key, self._seats, self._add_game)

    def _add_game(self, game: NightGame) -> None:
        self._set_planned_games([*self.planned_games, game])

    def _update_planned_games_view(self) -> None:
        cards, total_minutes = [], 0
        for index, planned in enumerate(self.planned_games):
            game, variant = fit_variant(planned, len(self._seats))
            minutes = minutes_of(game, self._seats)
            total_minutes += minutes
            title = tr_phrase(GAMES[game.game].title)
            remove = translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            card = _PlannedCard(
                variant,
                numbered(index + 1, title),
                variant_text(game, variant),
                partial(ask_variant, self, game.game, self._seats, partial(self._replace_game, index)),
                RoundButton("common/cross", remove, partial(self._remove_game, index), theme.TARGET_SIZE),
            )
            card.set_length(minutes_text(minutes))
            cards.append(card)
        self._planned_cards.set_cards(cards)
        self._advice.setText(_advice_for(self.planned_games))
        #: The length is such as "45 min".
        total = translate("Night", "Tonight: about {length}").format(length=minutes_text(total_minutes))
        self._total.setText(total if self.planned_games else translate("Night", "Pick tonight's games."))
        self.start_button.setEnabled(self._can_start())
        first = GAMES[self.planned_games[0].game] if self.planned_games else None
        self._lesson.show_if_anyone_is_new(first, self.seating.seats, self.services.household.players)

    def _replace_game(self, index: int, game: NightGame) -> None:
        self._set_planned_games([*self.planned_games[:index], game, *self.planned_games[index + 1 :]])
        self.start_button.setFocus()

    def _remove_game(self, index: int) -> None:
        self.services.press_filter.debounce(AFTER_A_CLICK)  # the next game moves up under the pointer
        self._set_planned_games(self.planned_games[:index] + self.planned_games[index + 1 :])
        self._game_tiles[0].setFocus()

    def _set_planned_games(self, games: list[NightGame]) -> None:
        self.planned_games = games
        self._update_planned_games_view()
        self.services.sound.play("card", 0.5)
        self.services.narrator.announce(self._total.text())

    def _start_night(self) -> None:
        count = len(self.seating.seats)
        kinds = (GAMES[game.game] for game in self.planned_games)
        if unfit := next((kind for kind in kinds if count not in kind.seat_counts), None):
            cause = SEAT_COUNT.fill(unfit.seat_counts[-1], fewest=unfit.seat_counts[0], count=count)
            dialogs.show_message(self, f"{tr_phrase(unfit.title)}\n\n{tr_phrase(cause)}")
            return
        games = [fit_variant(game, count)[0] for game in self.planned_games]
        seats = self.seating.commit_seats()
        self.route_requested.emit(GameNightController(self.services).start_night(seats, games))


def _advice_for(games: list[NightGame]) -> str:
    if any(game.level for game in games):
        return translate("Night", "In a team game, everybody gets the same points.")
    return translate("Night", "Press a game to play it as a team, or in another way.") if games else ""


def _last_plan(settings: Settings) -> list[NightGame]:
    keys = list(GAMES) if settings.night_games is None else settings.night_games
    games = map(game_from_way, keys, chain(settings.night_ways, repeat("")))
    return [
        game.model_copy(update={"level": level or game.level})
        for game, level in zip(games, chain(settings.night_levels, repeat(None)), strict=False)
        if game.game in GAMES
    ][:MAX_NIGHT_GAMES]
