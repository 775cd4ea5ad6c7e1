"""The index of finished games. Their records are the truth, but replaying a thousand takes seconds."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from mdapp.core.seats import Level, Seat
from mdapp.storage.household.schema import ALIASES
from mdapp.storage.statistics import Result


@dataclass(frozen=True)
class IndexedGame:
    file: str  # its name in `finished/`
    identity: str
    game: str
    time: float  # in seconds since 1970
    has_unseen_ending: bool
    results: Sequence[Result]


class GameIndex:
    def __init__(self, connection: Connection) -> None:
        self._sql = connection.execute

    @property
    def files(self) -> set[str]:
        return {file for (file,) in self._sql("SELECT file FROM games")}

    @property
    def unseen_endings(self) -> list[str]:
        """The files of the games whose endings are still to be seen, the newest first."""
        rows = self._sql("SELECT file FROM games WHERE has_unseen_ending ORDER BY time DESC")
        return [file for (file,) in rows]

    def results_of(self, seat: Seat) -> list[Result]:
        """Return a player's results, the newest first."""
        rows = self._sql(
            "SELECT player, games.game, identity, result FROM results JOIN games ON number = results.game "
            f"WHERE player IN {ALIASES} ORDER BY time DESC, number DESC",
            {"player": seat.member},
        )
        return [_parse_result(*row) for row in rows]

    def opponents_of(self, seat: Seat) -> set[str]:
        """Return the ids of all who have finished a game with a player."""
        rows = self._sql(
            "SELECT player FROM aliases WHERE alias IN (SELECT player FROM results WHERE game IN "
            f"(SELECT game FROM results WHERE player IN {ALIASES}))",
            {"player": seat.member},
        )
        return {player for (player,) in rows}

    def add(self, game: IndexedGame) -> None:
        added = self._sql(
            "INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?)",
            [game.file, game.identity, game.game, game.time, game.has_unseen_ending],
        )
        for each in game.results if added.rowcount else ():
            fields = [each.seat_count, each.won, each.against, each.badges, each.samples]
            text = json.dumps(fields, separators=(",", ":"))
            self._sql("INSERT INTO results VALUES (?, ?, ?)", [each.player, added.lastrowid, text])

    def mark_ending_seen(self, file: str) -> None:
        self._sql("UPDATE games SET has_unseen_ending = FALSE WHERE file = ? AND has_unseen_ending", [file])

    def remove(self, files: Iterable[str]) -> None:
        numbers = "(SELECT number FROM games WHERE file IN (SELECT value FROM json_each(?)))"
        names = [json.dumps(list(files))]
        self._sql(f"DELETE FROM results WHERE game IN {numbers}", names)
        self._sql(f"DELETE FROM games WHERE number IN {numbers}", names)


def _parse_result(player: str, game: str, identity: str, text: str) -> Result:
    seat_count, won, against, badges, samples = json.loads(text)
    opponent = against and (against[0] and Level(against[0]), against[1])
    return Result(player, game, identity, seat_count, won, opponent, badges, samples)
