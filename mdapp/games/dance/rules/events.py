"""The events of Magic Dance."""

from dataclasses import dataclass

from mdapp.core.events import Event, Secret
from mdapp.core.seats import Colour


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    die: int


@dataclass(frozen=True)
class Entered(Event):
    seat: int
    colour: Colour
    path: tuple[int, ...]


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    space: int
    path: tuple[int, ...]


@dataclass(frozen=True)
class Shoved(Event):
    """Another witch landed on `space`, so the witch who stood there is revealed and goes back."""

    space: int
    colour: Colour
    hops: tuple[int, ...]


@dataclass(frozen=True)
class ReachedCliff(Event):
    """A witch moved along `path` to a cliff, and was revealed. Each subclass says what became of her."""

    seat: int
    space: int
    path: tuple[int, ...]
    cliff: Colour
    colour: Colour


@dataclass(frozen=True)
class TookOff(ReachedCliff):
    """In a race, she counts for the seat `scorer`."""

    scorer: int


@dataclass(frozen=True)
class CameHome(ReachedCliff):
    """In a team's game, she has the cliff's colour."""


@dataclass(frozen=True)
class TurnedBack(ReachedCliff):
    """In a team's game, she has another colour, and goes back from `space` as if shoved."""

    hops: tuple[int, ...]


@dataclass(frozen=True)
class DawnNeared(Event):
    """The dawn came nearer by some steps, as it does at the end of each of a team's turns."""

    steps: int
    left: int


@dataclass(frozen=True)
class Peeked(Event):
    seat: int
    space: int


@dataclass(frozen=True)
class PeekResult(Secret):
    space: int
    colour: Colour


@dataclass(frozen=True)
class PeekShown(Event):
    """A team sees the result of a peek together."""

    space: int
    colour: Colour


@dataclass(frozen=True)
class AllRevealed(Event):
    circle: tuple[tuple[int, Colour], ...]


@dataclass(frozen=True)
class ReminderUsed(Event):
    seat: int


@dataclass(frozen=True)
class OwnWitchesShown(Secret):
    """This private event follows `ReminderUsed`, and gives the spaces of the seat's own witches."""

    spaces: tuple[int, ...]
