"""The household's game nights, their album, and who has won them."""

from collections.abc import Callable, Iterable
from functools import partial

from mdapp.core.seats import Seat, Seats
from mdapp.storage.household.players import Players
from mdapp.storage.household.schema import ALIASES, Execute
from mdapp.storage.night import Night, night_key
from mdapp.storage.night_ending import Ending
from mdapp.storage.old_night import OldNight


class Nights:
    """A night is read with its players as they are now. Whoever has been removed has left its table."""

    def __init__(self, sql: Execute, players: Players) -> None:
        self._sql, self._players = sql, players

    @property
    def latest(self) -> Night:
        """The night that was begun last, or else one with no games."""
        return self._read("ORDER BY number DESC")

    @property
    def album(self) -> list[str]:
        """The ids of the finished nights, the newest first. One whose finale is still to come is a secret."""
        rows = self._sql("SELECT id FROM nights WHERE id IN finished_nights ORDER BY number DESC").fetchall()
        secret = self.secret
        return [night for (night,) in rows if night != secret]

    @property
    def secret(self) -> str | None:
        """The id of the night whose champion is known, but has yet to be shown."""
        latest = self.latest
        return latest.id if latest.awaits_finale else None

    @property
    def reigning_champions(self) -> list[Seat]:
        """The champions of the album's newest night, but for any who have been removed."""
        night = self.find(album[0]) if (album := self.album) else Night()
        return [seat for seat in night.leaders if not self._is_removed(seat)]

    def find(self, night_id: str) -> Night:
        """Return the night with an id, or else one with no games."""
        return self._read("WHERE id = ?", night_id)

    def won_by(self, seat: Seat) -> set[str]:
        """Return the ids of the nights that a player has won."""
        rows = self._sql(f"SELECT night FROM nights_won WHERE player IN {ALIASES}", {"player": seat.member})
        return {night for (night,) in rows}

    def add(self, night: Night) -> None:
        self._sql("INSERT OR IGNORE INTO nights (id, night) VALUES (?, ?)", [night.id, _as_text(night)])
        self._crown(night)

    def add_wins(self, seat: Seat, nights: Iterable[str]) -> None:
        for night in nights:
            for player in seat.player_ids:
                self._sql("INSERT OR IGNORE INTO nights_won VALUES (?, ?)", [player, night])

    def change(self, night_id: str, change: Callable[[Night], Night]) -> None:
        """Change a night as it is stored now, which another copy of the app may have moved on."""
        before = self.find(night_id)
        if before.games and (night := change(before)) != before:
            self._sql("UPDATE nights SET night = ? WHERE id = ?", [_as_text(night), night.id])
            self._crown(night)

    def set_seats(self, night_id: str, played: int, seats: Seats) -> None:
        """Change the table after so many games, unless another has been played since. It is never emptied."""

        def seat(night: Night) -> Night:
            is_due = seats and night.planned and len(night.played) == played
            return night.with_seats(seats, partial(self._key_in, night)) if is_due else night

        self.change(night_id, seat)

    def score_game(self, ending: Ending) -> None:
        """Give a finished game's points to the night that its tag names, if that still plans the game."""
        night_id = ending.tag.partition("/")[0]
        self.change(night_id, lambda night: night.with_game_scored(ending, partial(self._key_in, night)))

    def _read(self, clause: str, *values: str) -> Night:
        query = f"SELECT night, json_type(night, '$.games') FROM nights {clause} LIMIT 1"
        text, is_old = self._sql(query, values).fetchone() or ("{}", False)
        night = OldNight.model_validate_json(text).upgraded() if is_old else Night.model_validate_json(text)
        first_keys: dict[str, str] = {}  # two who have been merged sit only once
        for key in night.seated:
            if not self._is_removed(seat := night.players[key].seat):
                first_keys.setdefault(self._present_key(seat), key)
        return night.with_people(self._players.refresh_seat, set(night.seated) - set(first_keys.values()))

    def _is_removed(self, seat: Seat) -> bool:
        return self._players.find(seat) in self._players.inactive

    def _present_key(self, seat: Seat) -> str:
        return night_key(self._players.find(seat) or seat)

    def _key_in(self, night: Night, seat: Seat) -> str:
        """Return the key by which a night knows a player, who may have been merged since joining it."""
        present, own = self._present_key(seat), night_key(seat)
        same = (key for key, each in night.players.items() if self._present_key(each.seat) == present)
        return own if own in night.players else next(same, own)

    def _crown(self, night: Night) -> None:
        if night.is_over:
            self._sql("INSERT OR IGNORE INTO finished_nights VALUES (?)", [night.id])
            for champion in night.leaders:
                self.add_wins(champion, [night.id])


def _as_text(night: Night) -> str:
    return night.model_dump_json(exclude_defaults=True)
