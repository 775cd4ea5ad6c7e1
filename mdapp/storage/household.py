"""The people who play on this machine."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Self

from mdapp.core.schema import Flag, Schema
from mdapp.core.seats import AVATAR_STARS, Avatar, Seat


class Member(Schema):
    """A saved player: their name, avatar and history on this machine."""

    seat: Seat  # their name, avatar, favourite colour and boost
    merged: tuple[str, ...] = ()  # other player keys in the records, whose games count as theirs
    knows: tuple[str, ...] = ()  # the games that they have played or learnt
    nights_won: tuple[str, ...] = ()
    is_removed: Flag = False  # they stay in the file, or their old games would bring them back

    @property
    def player_keys(self) -> set[str]:
        return {self.seat.player_key, *self.merged}


class Household(Schema):
    """The saved players. Each one's `Seat.member` is the name they first had, as in older records."""

    members: tuple[Member, ...] = ()

    @property
    def active_members(self) -> list[Member]:
        return [member for member in self.members if not member.is_removed]

    def find_member(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if seat.player_key in member.player_keys), None)

    def find_other_with_same_name(self, seat: Seat) -> Member | None:
        others = (member for member in self.active_members if seat.member not in member.player_keys)
        return next(
            (member for member in others if member.seat.normalised_name == seat.normalised_name), None
        )

    def least_used_avatar(self, taken: Iterable[Avatar | None] = ()) -> Avatar:
        used = [*taken, *(member.seat.face for member in self.active_members)]
        # The first few say nothing of age or sex, since they are given out unasked.
        order = [
            Avatar.DRAGON,
            Avatar.GHOST,
            Avatar.HEDGEHOG,
            Avatar.PUMPKIN,
            Avatar.GNOME,
            Avatar.ELF,
            *Avatar,
        ]
        return min((face for face in order if face not in AVATAR_STARS), key=used.count)

    def assign_member_id(self, seat: Seat) -> Seat:
        """Return a new player's seat with an id of its own. A removed player gets their old id back."""
        name = seat.normalised_name
        fresh = (
            f"{name}/{secrets.token_hex(3)}"
            if any(name in each.player_keys for each in self.members)
            else name
        )
        removed = (each.seat for each in self.members if each.is_removed)
        own = next((old.member for old in removed if old.normalised_name == name), fresh)
        return seat.model_copy(update={"member": own})

    def with_member(self, seat: Seat) -> Self:
        """Return a copy in which the seat's player is added, or updated if already there."""
        if self.find_member(seat) is None:
            return self.model_copy(update={"members": (*self.members, Member(seat=seat))})
        return self.with_member_changed(seat, seat=seat, is_removed=False)

    def with_member_changed(self, who: Seat, **changes: object) -> Self:
        members = (
            each.model_copy(update=changes) if who.player_key in each.player_keys else each
            for each in self.members
        )
        return self.model_copy(update={"members": tuple(members)})

    def with_new_players(self, seats: Sequence[Seat], game: str | None = None) -> Self:
        """Return a copy with a member for each new person, and with the game known to them all."""
        household = self
        for seat in seats:
            if seat.is_person and household.find_member(seat) is None:
                name = seat.name.strip() or seat.normalised_name.title()
                changes = {
                    "name": name,
                    "member": seat.player_key,
                    "face": seat.face or household.least_used_avatar(),
                }
                household = household.with_member(seat.model_copy(update=changes))
        return household.with_game_known(seats, game) if game else household

    def with_game_known(self, seats: Iterable[Seat], game: str) -> Self:
        """Return a copy which records that these players have played or learnt the game."""
        household = self
        for seat in seats:
            if seat.is_person and (member := self.find_member(seat)) and game not in member.knows:
                household = household.with_member_changed(seat, knows=(*member.knows, game))
        return household

    def with_night_winners(self, seats: Iterable[Seat], night: str) -> Self:
        household = self
        for seat in seats:
            if seat.is_person and (member := self.find_member(seat)) and night not in member.nights_won:
                household = household.with_member_changed(seat, nights_won=(*member.nights_won, night))
        return household

    def with_members_merged(self, goes: Seat, stays: Seat) -> Self:
        gone, kept = self.find_member(goes), self.find_member(stays)
        if gone is None or kept is None or gone is kept:
            return self
        rest = self.model_copy(update={"members": tuple(each for each in self.members if each is not gone)})
        return rest.with_member_changed(
            stays,
            merged=(*kept.merged, *sorted(gone.player_keys)),
            knows=tuple(dict.fromkeys(kept.knows + gone.knows)),
            nights_won=tuple(dict.fromkeys(kept.nights_won + gone.nights_won)),
        )

    def refresh_seat(self, seat: Seat) -> Seat:
        """Return an older seat with its player's current name, avatar and boost. It keeps its colour."""
        member = self.find_member(seat) if seat.is_person else None
        return member.seat.model_copy(update={"colour": seat.colour}) if member else seat
