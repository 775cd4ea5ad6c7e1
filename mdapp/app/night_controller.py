"""Takes a game night from one game to the next, and keeps it on disk."""

import contextlib
import secrets

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.files import BadFileError, read_bytes
from mdapp.storage.library import Entry
from mdapp.storage.night import Night
from mdapp.ui.i18n.text import night_progress_text, translate, write_error_text

RECENT_GAMES_SEARCHED = 20  # the game that is due is looked for among this many of the latest of its kind


class GameNightController:
    def __init__(self, services: AppServices) -> None:
        self._services, self._document = services, services.night_document

    @property
    def current_night(self) -> Night:
        return self._document.value

    @property
    def seats(self) -> Seats:
        """The night's players, with the names, avatars and boosts that they have now."""
        return tuple(map(self._services.people.household.refresh_seat, self.current_night.seats))

    def stage_text(self, tag: str) -> str:
        """Say which game of the night a record's tag names. The text is empty if it's of another night."""
        night, _, played = tag.partition("/")
        is_due = night == self.current_night.id and played in map(str, range(len(self.current_night.games)))
        return night_progress_text(int(played) + 1, len(self.current_night.games)) if is_due else ""

    def start_night(self, seats: Seats, games: tuple[str, ...], ways: tuple[str, ...]) -> routes.Request:
        self.save_changes(id=secrets.token_hex(6), seats=seats, games=games, ways=ways, points=())
        return self.next_game_route(self.current_night.next_game_tag)

    def next_game_route(self, tag: str) -> routes.Request:
        """Return the route to the tagged game, unless another copy of the app has moved the night on."""
        night = self._document.refresh()
        if night.next_game_tag != tag or night.next_game is None:
            return routes.Go.AGAIN
        if begun := self.find_started_game():
            return routes.Open(begun.path)
        key, variant = night.games_with_variants[len(night.points)]
        seats = tuple(map(self._services.people.household.refresh_seat, night.next_seat_order))
        table = load_game_ui(GAMES[key]).setup.seats_and_options(seats, variant)
        return routes.Play(Match(GAMES[key], *table, MatchMetadata(night=night.next_game_tag)))

    def score_game(self, match: Match) -> bool:
        """Score a finished game if it's the one that is due. Return whether it belongs to this night."""
        night = self._document.refresh()
        same_players = {seat.colour for seat in night.seats} <= {seat.colour for seat in match.seats}
        if match.metadata.night == night.next_game_tag and match.game.key == night.next_game and same_players:
            self.save_changes(points=night.points_with_game(match.seats, match.outcome))
            self.record_champions()
        return bool(night.games) and (match.metadata.night or "").startswith(f"{night.id}/")

    def record_champions(self) -> None:
        night = self.current_night
        if night.games and night.next_game is None:
            people = self._services.people
            people.apply_change(lambda household: household.with_night_winners(night.leaders, night.id))

    def find_started_game(self) -> Entry | None:
        """Find the due game's save. It may be finished, if the app stopped before showing the last move."""
        library, night = self._services.library, self.current_night
        for entries in (library.unfinished(), library.finished()):
            candidates = [entry for entry in entries if entry.game == night.next_game]
            for entry in candidates[:RECENT_GAMES_SEARCHED]:
                with contextlib.suppress(BadFileError):
                    if night.next_game_tag.encode() in read_bytes(entry.path):
                        return entry
        return None

    def save_changes(self, **changes: object) -> None:
        try:
            # Every field, since those of two nights must never be mixed.
            self._document.update(**dict(self.current_night) | changes)
        except OSError as error:
            words = translate("Night", "The game night could not be saved: {cause}.")
            self._services.notices.post("night", words.format(cause=write_error_text(error)))
