"""The index of finished games. Their records are the truth, but replaying a thousand takes seconds."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mdapp.core.seats import Level, Seat
from mdapp.storage.household.schema import ALIASES, Execute
from mdapp.storage.statistics import Result


@dataclass(frozen=True)
class IndexedGame:
    file: str  # its name in `finished/`
    identity: str
    game: str
    seat_count: int
    time: float  # in seconds since 1970
    has_unseen_ending: bool
    results: Sequence[Result]


class GameIndex:
    def __init__(self, sql: Execute) -> None:
        self._sql = sql

    @property
    def files(self) -> set[str]:
        return {file for (file,) in self._sql("SELECT file FROM games")}

    @property
    def unseen_endings(self) -> list[str]:
        """The files of the games whose endings are still to be seen, the newest first."""
        rows = self._sql("SELECT file FROM games WHERE has_unseen_ending ORDER BY time DESC")
        return [file for (file,) in rows]

    def results_for(self, seat: Seat) -> list[Result]:
        """Return a player's results, the newest first."""
        rows = self._sql(
            "SELECT player, games.game, identity, seat_count, won, opponent, is_beaten, badges, samples "
            "FROM results JOIN games ON number = results.game "
            f"WHERE player IN {ALIASES} ORDER BY time DESC, number DESC",
            {"player": seat.member},
        )
        results = []
        for player, game, identity, seat_count, won, opponent, is_beaten, badges, samples in rows:
            against = None if is_beaten is None else (opponent and Level(opponent), bool(is_beaten))
            details = against, badges.split(), json.loads(samples)
            results.append(Result(player, game, identity, seat_count, bool(won), *details))
        return results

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
            "INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            [game.file, game.identity, game.game, game.seat_count, game.time, game.has_unseen_ending],
        )
        for each in game.results if added.rowcount else ():
            (opponent, is_beaten), badges = each.against or (None, None), " ".join(each.badges)
            self._sql(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    each.player,
                    added.lastrowid,
                    each.won,
                    opponent,
                    is_beaten,
                    badges,
                    json.dumps(each.samples),
                ],
            )

    def mark_ending_seen(self, file: str) -> None:
        self._sql("UPDATE games SET has_unseen_ending = FALSE WHERE file = ? AND has_unseen_ending", [file])

    def remove(self, files: Iterable[str]) -> None:
        numbers = "(SELECT number FROM games WHERE file IN (SELECT value FROM json_each(?)))"
        names = [json.dumps(list(files))]
        self._sql(f"DELETE FROM results WHERE game IN {numbers}", names)
        self._sql(f"DELETE FROM games WHERE number IN {numbers}", names)
