"""What one player has been shown of the witches, and how long ago."""

from typing import NamedTuple

from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules import events


class _Sighting(NamedTuple):
    colour: Colour
    turn: int


class Sightings:
    """Follows each witch from the last time that she showed her colour."""

    def __init__(self) -> None:
        self._by_space: dict[int, _Sighting] = {}
        self._turn = 0

    @property
    def circle(self) -> dict[int, Colour]:
        return {space: each.colour for space, each in sorted(self._by_space.items())}

    def turns_unseen(self, space: int) -> int:
        return self._turn - self._by_space[space].turn

    def see(self, event: Event) -> None:
        match event:
            case events.Rolled():
                self._turn += 1
            case events.Entered():
                self._note(event.path[-1], event.colour)
            case events.Moved():
                self._by_space[event.path[-1]] = self._by_space.pop(event.space)
            case events.Shoved():
                self._note(event.hops[-1], event.colour)
            case events.ReachedCliff():
                del self._by_space[event.space]
                if isinstance(event, events.TurnedBack):
                    self._note(event.hops[-1], event.colour)
            case events.PeekResult() | events.PeekShown():
                self._note(event.space, event.colour)
            case events.OwnWitchesShown():
                for space in event.spaces:
                    self._note(space, self._by_space[space].colour)
            case events.AllRevealed():
                for space, colour in event.circle:
                    self._note(space, colour)

    def _note(self, space: int, colour: Colour) -> None:
        self._by_space[space] = _Sighting(colour, self._turn)
