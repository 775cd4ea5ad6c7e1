"""The people who play on this machine."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Self

from mdapp.core.schema import Flag, Schema
from mdapp.core.seats import WON_FACES, Face, Seat


class Member(Schema):
    seat: Seat  # their name, face, favourite colour and help
    merged: tuple[str, ...] = ()  # other persons in the records, whose games count as theirs
    knows: tuple[str, ...] = ()  # the games that they have played or learnt
    nights_won: tuple[str, ...] = ()
    is_removed: Flag = False  # they stay in the file, or their old games would bring them back

    @property
    def persons(self) -> set[str]:
        return {self.seat.person, *self.merged}


class Household(Schema):
    """A member's `Seat.member` is the first name that they had, which is how older records know them."""

    members: tuple[Member, ...] = ()

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.is_removed]

    def find(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if seat.person in member.persons), None)

    def namesake_of(self, seat: Seat) -> Member | None:
        others = (member for member in self.present if seat.member not in member.persons)
        return next((member for member in others if member.seat.folded_name == seat.folded_name), None)

    def free_face(self, taken: Iterable[Face | None] = ()) -> Face:
        used = [*taken, *(member.seat.face for member in self.present)]
        # The first few say nothing of age or sex, since they are given out unasked.
        order = [Face.DRAGON, Face.GHOST, Face.HEDGEHOG, Face.PUMPKIN, Face.GNOME, Face.ELF, *Face]
        return min((face for face in order if face not in WON_FACES), key=used.count)

    def enrolled(self, seat: Seat) -> Seat:
        """A newcomer, with a `member` of their own. One who was removed comes back to their old games."""
        name = seat.folded_name
        fresh = (
            f"{name}/{secrets.token_hex(3)}" if any(name in each.persons for each in self.members) else name
        )
        removed = (each.seat for each in self.members if each.is_removed)
        own = next((old.member for old in removed if old.folded_name == name), fresh)
        return seat.model_copy(update={"member": own})

    def keeping(self, seat: Seat) -> Self:
        """With this as a member's seat, or a new member's."""
        if self.find(seat) is None:
            return self.model_copy(update={"members": (*self.members, Member(seat=seat))})
        return self.changing(seat, seat=seat, is_removed=False)

    def changing(self, who: Seat, **changes: object) -> Self:
        members = (
            each.model_copy(update=changes) if who.person in each.persons else each for each in self.members
        )
        return self.model_copy(update={"members": tuple(members)})

    def meeting(self, seats: Sequence[Seat], game: str | None = None) -> Self:
        """With a member for each person who is new, and with the game known to them all."""
        household = self
        for seat in seats:
            if seat.is_person and household.find(seat) is None:
                name = seat.name.strip() or seat.folded_name.title()
                changes = {"name": name, "member": seat.person, "face": seat.face or household.free_face()}
                household = household.keeping(seat.model_copy(update=changes))
        return household.learning(seats, game) if game else household

    def learning(self, seats: Iterable[Seat], game: str) -> Self:
        household = self
        for seat in seats:
            if seat.is_person and (member := self.find(seat)) and game not in member.knows:
                household = household.changing(seat, knows=(*member.knows, game))
        return household

    def crowning(self, seats: Iterable[Seat], night: str) -> Self:
        household = self
        for seat in seats:
            if seat.is_person and (member := self.find(seat)) and night not in member.nights_won:
                household = household.changing(seat, nights_won=(*member.nights_won, night))
        return household

    def merging(self, goes: Seat, stays: Seat) -> Self:
        gone, kept = self.find(goes), self.find(stays)
        if gone is None or kept is None or gone is kept:
            return self
        rest = self.model_copy(update={"members": tuple(each for each in self.members if each is not gone)})
        return rest.changing(
            stays,
            merged=(*kept.merged, *sorted(gone.persons)),
            knows=tuple(dict.fromkeys(kept.knows + gone.knows)),
            nights_won=tuple(dict.fromkeys(kept.nights_won + gone.nights_won)),
        )

    def up_to_date(self, seat: Seat) -> Seat:
        """A seat of an earlier day, as its person is now. It keeps its colour."""
        member = self.find(seat) if seat.is_person else None
        return member.seat.model_copy(update={"colour": seat.colour}) if member else seat
