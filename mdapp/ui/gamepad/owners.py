"""Whose controller is whose. It lasts from game to game, until the app is closed."""

from mdapp.core.seats import Seat, Seats
from mdapp.ui.gamepad.pad import Pad


class PadOwners:
    def __init__(self) -> None:
        self._persons: dict[Pad, str] = {}
        self._missing: dict[str, str] = {}  # by person, the identity of a pad that has gone

    def pad_of(self, seat: Seat) -> Pad | None:
        owned = (pad for pad, person in self._persons.items() if person == seat.player_key)
        return next(owned, None) if seat.is_person else None

    def seat_of(self, pad: Pad, seats: Seats) -> Seat | None:
        return next((seat for seat in seats if self.pad_of(seat) is pad), None)

    def has_lost_pad(self, seat: Seat) -> bool:
        return seat.is_person and seat.player_key in self._missing

    def can_act(self, pad: Pad, seat: Seat | None, seats: Seats) -> bool:
        """True if a controller may act for the seat.

        One with no owner at the table plays for all who have none. Anybody may hurry a computer.
        """
        if seat is None or not seat.is_person:
            return True
        return self.pad_of(seat) is (pad if self.seat_of(pad, seats) else None)

    def assign_to_next_seat(self, pad: Pad, seats: Seats) -> Seat | None:
        """Give a controller to the next seat that has none. After the last seat, it is shared again."""
        own = self.seat_of(pad, seats)
        self._persons.pop(pad, None)
        later = seats[seats.index(own) + 1 :] if own else seats
        seat = next((seat for seat in later if seat.is_person and not self.pad_of(seat)), None)
        if seat:
            self._persons[pad] = seat.player_key
            self._missing.pop(seat.player_key, None)
        return seat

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
