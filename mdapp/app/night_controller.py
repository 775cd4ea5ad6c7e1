"""Takes a game night from one game to the next, and keeps it on disk."""

import contextlib
import secrets

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.core.match import Match, Notes
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.storage.files import BadFileError, read_bytes
from mdapp.storage.library import Entry
from mdapp.storage.night import Night
from mdapp.ui.i18n.text import failure, night_stage, translate

RECENT = 20  # the game that is due is looked for among this many of the latest of its kind


class NightController:
    def __init__(self, services: AppServices) -> None:
        self._services, self._document = services, services.night

    @property
    def night(self) -> Night:
        return self._document.value

    @property
    def seats(self) -> Seats:
        """The night's players, with the names, faces and help that they have now."""
        return tuple(map(self._services.people.household.up_to_date, self.night.seats))

    def stage_of(self, tag: str) -> str:
        """Which game of the night a record's tag names, in words; nothing if it is of another night."""
        night, _, played = tag.partition("/")
        is_due = night == self.night.id and played in map(str, range(len(self.night.games)))
        return night_stage(int(played) + 1, len(self.night.games)) if is_due else ""

    def begin(self, seats: Seats, games: tuple[str, ...], ways: tuple[str, ...]) -> routes.Request:
        self.keep(id=secrets.token_hex(6), seats=seats, games=games, ways=ways, points=())
        return self.next_game(self.night.tag)

    def next_game(self, tag: str) -> routes.Request:
        """The game with this tag, unless another copy of the app has moved the night on."""
        night = self._document.refresh()
        if night.tag != tag or night.next_game is None:
            return routes.Go.AGAIN
        if begun := self.game_begun():
            return routes.Open(begun.path)
        key, way = night.programme[len(night.points)]
        seats = tuple(map(self._services.people.household.up_to_date, night.order))
        table = ui_of(GAMES[key]).setup.seats_and_options(seats, way)
        return routes.Play(Match(GAMES[key], *table, Notes(night=night.tag)))

    def score(self, match: Match) -> bool:
        """Count a finished game if it is the one that is due. True if it belongs to this night."""
        night = self._document.refresh()
        same_players = {seat.colour for seat in night.seats} <= {seat.colour for seat in match.seats}
        if match.notes.night == night.tag and match.game.key == night.next_game and same_players:
            self.keep(points=night.scored(match.seats, match.outcome))
            self.crown()
        return bool(night.games) and (match.notes.night or "").startswith(f"{night.id}/")

    def crown(self) -> None:
        night = self.night
        if night.games and night.next_game is None:
            self._services.people.change(lambda household: household.crowning(night.leaders, night.id))

    def game_begun(self) -> Entry | None:
        """It may even be finished, if the app stopped before the last move had been shown."""
        library = self._services.library
        for entries in (library.unfinished(), library.finished()):
            for entry in [entry for entry in entries if entry.game == self.night.next_game][:RECENT]:
                with contextlib.suppress(BadFileError):
                    if self.night.tag.encode() in read_bytes(entry.path):
                        return entry
        return None

    def keep(self, **changes: object) -> None:
        try:
            # Every field, since those of two nights must never be mixed.
            self._document.update(**dict(self.night) | changes)
        except OSError as error:
            words = translate("Night", "The game night could not be saved: {cause}.")
            self._services.notices.post("night", words.format(cause=failure(error)))
