"""Takes a game night from one game to the next."""

import secrets

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.library import Entry
from mdapp.storage.night import Night
from mdapp.ui.i18n.text import night_progress_text


class GameNightController:
    def __init__(self, services: AppServices) -> None:
        self._services, self._household = services, services.household

    @property
    def current_night(self) -> Night:
        return self._household.latest_night()

    def stage_text(self, tag: str) -> str:
        """Say which game of the night a record's tag names. The text is empty if it's of another night."""
        night, _, played = tag.partition("/")
        is_due = night == self.current_night.id and played in map(str, range(len(self.current_night.games)))
        return night_progress_text(int(played) + 1, len(self.current_night.games)) if is_due else ""

    def start_night(self, seats: Seats, games: tuple[str, ...], ways: tuple[str, ...]) -> routes.Request:
        night = Night(id=secrets.token_hex(6), seats=seats, games=games, ways=ways)
        self._services.household_model.sync(lambda household: household.nights.add(night))
        return self.next_game_route(night.next_game_tag)

    def next_game_route(self, tag: str) -> routes.Request:
        """Return the route to the tagged game, unless another copy of the app has moved the night on."""
        self._services.household_model.sync()
        night = self.current_night
        if night.next_game_tag != tag or night.next_game is None:
            return routes.Go.AGAIN
        if begun := self.find_started_game():
            return routes.Open(begun.path)
        key, variant = night.games_with_variants[len(night.points)]
        table = load_game_ui(GAMES[key]).setup.seats_and_options(night.next_seat_order, variant)
        return routes.Play(Match(GAMES[key], *table, MatchMetadata(night=night.next_game_tag)))

    def find_started_game(self) -> Entry | None:
        """Find the save of the game that is due."""
        night = self.current_night
        headers = self._services.library.unfinished_headers(night.next_game)
        return next(
            (entry for entry, header in headers if header.metadata.night == night.next_game_tag), None
        )
