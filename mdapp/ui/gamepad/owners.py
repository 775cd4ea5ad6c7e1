"""Whose controller is whose. It lasts from game to game, until the app is closed."""

from mdapp.core.seats import Seat, Seats, people_at
from mdapp.ui.gamepad.pad import Pad


class PadOwners:
    def __init__(self) -> None:
        self._persons: dict[Pad, str] = {}
        self._missing: dict[str, str] = {}  # by person, the identity of a pad that has gone
        self.newcomer: Seat | None = None  # who has just sat down, and gets the next controller

    def pads_of(self, seat: Seat) -> list[Pad]:
        """Return the controllers of a seat's players. A pair may have two."""
        keys = [person.player_key for person in people_at([seat])]
        return [pad for pad, person in self._persons.items() if person in keys]

    def pad_of(self, seat: Seat) -> Pad | None:
        return next(iter(self.pads_of(seat)), None)

    def owner_of(self, pad: Pad, seats: Seats) -> Seat | None:
        return next((person for person in people_at(seats) if self.pad_of(person) is pad), None)

    def has_lost_pad(self, seat: Seat) -> bool:
        return any(person.player_key in self._missing for person in people_at([seat]))

    def can_act(self, pad: Pad, seat: Seat | None, seats: Seats) -> bool:
        """True if a controller may act for the seat, as that of either of a pair may.

        One with no owner at the table plays for all who have none. Anybody may hurry a computer.
        """
        if seat is None or not seat.is_person:
            return True
        return (pad if self.owner_of(pad, seats) else None) in map(self.pad_of, seat.players)

    def assign_to_next_seat(self, pad: Pad, seats: Seats) -> Seat | None:
        """Give a controller to the newcomer, or the next person with none. After the last, it is shared."""
        own, people = self.owner_of(pad, seats), people_at(seats)
        self._persons.pop(pad, None)
        later = people[people.index(own) + 1 :] if own else people
        new = [each for each in people if self.newcomer and each.player_key == self.newcomer.player_key]
        self.newcomer = None
        person = next((person for person in (*new, *later) if not self.pad_of(person)), None)
        if person:
            self._persons[pad] = person.player_key
            self._missing.pop(person.player_key, None)
        return person

    def transfer_pad(self, before: Seat, after: Seat) -> None:
        """Move a controller to a seat's new player, when a guest becomes a member or makes room for one."""
        if (pad := self.pad_of(before)) and not self.pad_of(after):
            self._persons[pad] = after.player_key

    def on_unplugged(self, pad: Pad) -> None:
        if person := self._persons.pop(pad, None):
            self._missing[person] = pad.identity

    def restore_owner(self, pad: Pad) -> bool:
        """Give a reconnected controller back to its owner, and return whether that worked.

        Of two that look alike neither is given back, or a secret might go astray.
        """
        waiting = [person for person, identity in self._missing.items() if identity == pad.identity]
        if len(waiting) == 1:
            self._persons[pad] = waiting[0]
            del self._missing[waiting[0]]
        return len(waiting) == 1
