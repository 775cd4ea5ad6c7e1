"""Takes a game night from one game to the next, and changes it on the way."""

import secrets
from collections.abc import Callable, Iterable

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.questions import TOGETHER
from mdapp.core.seats import Seats
from mdapp.core.together import Difficulty
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.library import Entry
from mdapp.storage.night import Night, NightGame
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.text import night_progress_text


def variants_for(game: str, count: int) -> list[Variant]:
    """Return the variants that so many seats can play. For a co-operative one, two may pair up."""
    counts = GAMES[game].seat_counts
    count = min(max(count, 2, counts[0]), counts[-1])
    variants = load_game_ui(GAMES[game]).setup.variants()
    return [each for each in variants if count in each.players or each.key == TOGETHER]


def fit_variant(game: NightGame, count: int) -> tuple[NightGame, Variant]:
    """Return a game and its variant: the planned one if so many seats can play it, or else the usual one."""
    fitting = {variant.key: variant for variant in variants_for(game.game, count)}
    usual = load_game_ui(GAMES[game.game]).setup.variant_for(max(count, 2), "")
    others = sorted(filter(None, (usual, *fitting.values())), key=lambda each: each.key == TOGETHER)
    variant = fitting.get(game.variant) or others[0]  # no game is co-operative unasked
    level = (game.level or Difficulty.EASY) if variant.key == TOGETHER else None
    return game.model_copy(update={"variant": variant.key, "level": level}), variant


def deal(game: NightGame, seats: Seats) -> tuple[NightGame, Variant, Seats]:
    """Return a game as a night's table would play it, and its seats. Computers make up the number."""
    variants = load_game_ui(GAMES[game.game]).setup.variants()
    fewest = next((variant.players[0] for variant in variants if variant.key == game.variant), 0)
    game, variant = fit_variant(game, max(len(seats), fewest))
    return game, variant, lineup.fit_to_player_count(seats, variant.players)


class GameNightController:
    """Every change is to the night that was the latest when this was made, as a page shows that one."""

    def __init__(self, services: AppServices) -> None:
        self._services, self._nights = services, services.household.nights
        self._night_id = self._nights.latest.id

    @property
    def current_night(self) -> Night:
        return self._nights.latest

    def stage_text(self, tag: str) -> str:
        """Say which game of the night a record's tag names. The text is empty if it's none of them."""
        night = self.current_night
        tags = [night.tag_of(game) for game in night.games]
        return night_progress_text(tags.index(tag) + 1, len(tags)) if tag in tags else ""

    def start_night(self, seats: Seats, games: Iterable[NightGame]) -> routes.Request:
        night = Night.planned_for(secrets.token_hex(6), seats, games)
        self._services.household_model.sync(lambda household: household.nights.add(night))
        self._night_id = night.id
        return self.next_game_route(night.tag_of(night.planned[0]))

    def next_game_route(self, tag: str) -> routes.Request:
        """Return the route to the tagged game, unless another copy of the app has moved the night on."""
        self._services.household_model.sync()
        night = self.current_night
        if night.next_game is None or night.tag_of(night.next_game) != tag:
            return routes.Go.AGAIN
        if begun := self.find_started_game():
            return routes.Open(begun.path)
        game, _, seats = deal(night.next_game, night.next_seat_order)
        game = game.model_copy(update={"bonus": night.bonus_for(night.next_game)})
        self._change(lambda night: night.with_game_begun(game, seats))
        setup = load_game_ui(GAMES[game.game]).setup
        table = setup.seats_and_options(seats, game.variant, {TOGETHER: game.level})
        return routes.Play(Match(GAMES[game.game], *table, MatchMetadata(night=tag)))

    def find_started_game(self) -> Entry | None:
        """Find the save of the game that is due."""
        night = self.current_night
        if night.next_game is None:
            return None
        headers, tag = (
            self._services.library.unfinished_headers(night.next_game.game),
            night.tag_of(night.next_game),
        )
        return next((entry for entry, header in headers if header.metadata.night == tag), None)

    def set_seats(self, seats: Seats) -> None:
        """Change the table for the games that have yet to begin. Any guests join the household."""
        night_id, played = self._night_id, len(self._nights.find(self._night_id).played)
        seats = self._services.keep_guests(seats)
        self._services.household_model.sync(lambda each: each.nights.set_seats(night_id, played, seats))

    def add_game(self, game: NightGame) -> None:
        game = _with_new_key(game)
        self._change(lambda night: night.with_game_added(game))

    def swap_game(self, old: NightGame, new: NightGame) -> None:
        new = _with_new_key(new)
        self._change(lambda night: night.with_game_replaced(old.key, new))

    def skip_game(self, game: NightGame) -> None:
        """Take a game out of the night. If it has begun, its save is left as a game like any other."""
        self._change(lambda night: night.with_game_replaced(game.key))

    def play_next(self, game: NightGame) -> None:
        self._change(lambda night: night.with_game_next(game.key))

    def finish_now(self) -> None:
        self._change(Night.with_no_more_games)

    def show_prizes(self, count: int, *, is_revealed: bool) -> None:
        self._change(lambda night: night.with_finale_at(count, is_revealed=is_revealed))

    def _change(self, change: Callable[[Night], Night]) -> None:
        night_id = self._night_id
        self._services.household_model.sync(lambda household: household.nights.change(night_id, change))


def _with_new_key(game: NightGame) -> NightGame:
    """No record of a game that was skipped, or added in another copy of the app, may pass for this one."""
    return game.model_copy(update={"key": secrets.token_hex(4)})
