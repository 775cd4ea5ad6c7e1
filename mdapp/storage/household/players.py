"""The household's players. Each is known by an id, which is a seat's `member`, and never by name."""

import secrets
from collections.abc import Iterable
from itertools import count

from mdapp.core.match import Match
from mdapp.core.seats import AVATAR_STARS, MAX_NAME_LENGTH, Avatar, Seat, people_at
from mdapp.storage.household.schema import ALIASES, Execute

# The first few say nothing of age or sex, since they are given out unasked.
_FIRST_AVATARS = (Avatar.DRAGON, Avatar.GHOST, Avatar.HEDGEHOG, Avatar.PUMPKIN, Avatar.GNOME, Avatar.ELF)
FREE_AVATARS = tuple(face for face in dict.fromkeys((*_FIRST_AVATARS, *Avatar)) if face not in AVATAR_STARS)


def with_new_id(guest: Seat) -> Seat:
    return guest.model_copy(update={"member": secrets.token_hex(8)})


class Players:
    """A player is a `Seat` with their id, name, avatar, favourite colour and boost."""

    def __init__(self, sql: Execute) -> None:
        self._sql = sql

    @property
    def active(self) -> list[Seat]:
        return self._select("NOT is_removed AND merged_into IS NULL")

    @property
    def inactive(self) -> list[Seat]:
        """Those who have been removed, or merged into somebody else."""
        return self._select("is_removed OR merged_into IS NOT NULL")

    def find(self, seat: Seat) -> Seat | None:
        """Return the player who is in a seat as they are now, even if they have been removed."""
        return self.find_id(seat.member) if seat.is_person else None

    def find_id(self, player: str | None) -> Seat | None:
        return next(iter(self._select("id = (SELECT player FROM aliases WHERE alias = ?)", player)), None)

    def refresh_seat(self, seat: Seat) -> Seat:
        """Return a seat with its players' current names, avatars and boosts. It keeps its colour and ids."""

        def refresh(person: Seat) -> Seat:
            now = self.find(person) or person
            return person.model_copy(update={"name": now.name, "face": now.face, "help": now.help})

        return seat.map_players(refresh)

    def refresh_match(self, match: Match) -> None:
        """Give a match's seats their players' current names, avatars and boosts, unless they're visitors."""
        match.store_identity()  # an older record's depends on the names
        if not match.metadata.visiting:
            match.update_players(self.refresh_seat)

    def has_namesake(self, seat: Seat) -> bool:
        """True if another player has this name, so that nobody could tell the two apart on the screen."""
        others = (player for player in self.active if player.member != seat.member)
        return any(player.normalised_name == seat.normalised_name for player in others)

    def least_used_avatar(self, taken: Iterable[Avatar | None] = (), among: Iterable[Avatar] = ()) -> Avatar:
        used = [*taken, *(player.face for player in self.active)]
        return min(list(among) or FREE_AVATARS, key=used.count)

    def knows(self, seat: Seat, game: str) -> bool:
        """True if a player has finished a game of this kind, or its lesson."""
        query = f"SELECT 1 FROM known_games WHERE player IN {ALIASES} AND game = :game"
        return bool(self._sql(query, {"player": seat.member, "game": game}).fetchall())

    def save(self, player: Seat) -> None:
        """Add a player, or change what is known of them."""
        own = {"name", "colour", "member", "face", "help"}
        self._sql(
            "INSERT INTO players (id, seat) VALUES (:id, :seat) ON CONFLICT (id) DO UPDATE SET seat = :seat",
            {"id": player.member, "seat": player.model_dump_json(include=own, exclude_defaults=True)},
        )

    def edit(self, before: Seat, after: Seat) -> None:
        """Save what has changed of a player, and keep what another copy of the app has changed meanwhile."""
        now = next(iter(self._select("id = ?", after.member)), after)
        self.save(
            now.model_copy(update={key: value for key, value in after if value != getattr(before, key)})
        )

    def add_unknown(self, seats: Iterable[Seat]) -> None:
        """Add the players of a saved game who are not here yet, as that game has them."""
        for seat in people_at(seats):
            if (
                seat.player_ids
                and not self._sql("SELECT 1 FROM players WHERE id = ?", [seat.member]).fetchall()
            ):
                name = seat.name.strip() or seat.normalised_name.title()
                self.save(
                    seat.model_copy(update={"name": name, "face": seat.face or self.least_used_avatar()})
                )

    def mark_known(self, seats: Iterable[Seat], game: str) -> None:
        for seat in seats:
            for player in seat.player_ids:
                self._sql("INSERT OR IGNORE INTO known_games VALUES (?, ?)", [player, game])

    def remove(self, player: Seat) -> None:
        self._sql("UPDATE players SET is_removed = TRUE WHERE id = ?", [player.member])

    def merge(self, goes: Seat, stays: Seat) -> None:
        """Count all that one player has earned for another."""
        kept = self.find(stays)
        if kept and kept.member != goes.member:  # another copy of the app may have merged them the other way
            self._sql("UPDATE players SET merged_into = ? WHERE id = ?", [kept.member, goes.member])

    def bring_back(self, player: Seat) -> None:
        """Undo a player's removal, or their merge into another. If their name is taken, it gets a number."""
        back, numbers = player, count(2)
        while self.has_namesake(back):
            back = player.model_copy(update={"name": f"{player.name[: MAX_NAME_LENGTH - 5]} {next(numbers)}"})
        self.edit(player, back)
        self._sql("UPDATE players SET is_removed = FALSE, merged_into = NULL WHERE id = ?", [player.member])

    def _select(self, condition: str, *values: object) -> list[Seat]:
        rows = self._sql(f"SELECT seat FROM players WHERE {condition} ORDER BY rowid", values)
        return [Seat.model_validate_json(seat) for (seat,) in rows]
