"""The household's game nights, and who has won them."""

from collections.abc import Iterable

from mdapp.core.outcome import Outcome
from mdapp.core.seats import Seat, Seats
from mdapp.storage.household.schema import ALIASES, Execute
from mdapp.storage.night import Night


class Nights:
    def __init__(self, sql: Execute) -> None:
        self._sql = sql

    @property
    def latest(self) -> Night:
        """The night that was begun last, or else one with no games."""
        row = self._sql("SELECT night FROM nights ORDER BY number DESC LIMIT 1").fetchone()
        return Night.model_validate_json(row[0]) if row else Night()

    def won_by(self, seat: Seat) -> set[str]:
        """Return the ids of the nights that a player has won."""
        rows = self._sql(f"SELECT night FROM nights_won WHERE player IN {ALIASES}", {"player": seat.member})
        return {night for (night,) in rows}

    def add(self, night: Night) -> None:
        self._sql(
            "INSERT OR IGNORE INTO nights (id, night) VALUES (?, ?)", [night.id, night.model_dump_json()]
        )
        self._crown(night)

    def add_wins(self, seat: Seat, nights: Iterable[str]) -> None:
        for night in nights:
            for player in seat.player_ids:
                self._sql("INSERT OR IGNORE INTO nights_won VALUES (?, ?)", [player, night])

    def score_game(self, tag: str, game: str, seats: Seats, outcome: Outcome) -> None:
        """Give a finished game's points to the night that its tag names, if it's the game that is due."""
        if row := self._sql("SELECT night FROM nights WHERE id = ?", [tag.partition("/")[0]]).fetchone():
            before = Night.model_validate_json(row[0])
            if (night := before.with_game_scored(tag, game, seats, outcome)) != before:
                self._sql("UPDATE nights SET night = ? WHERE id = ?", [night.model_dump_json(), night.id])
                self._crown(night)

    def _crown(self, night: Night) -> None:
        if night.games and night.next_game is None:
            for champion in night.leaders:
                self.add_wins(champion, [night.id])
