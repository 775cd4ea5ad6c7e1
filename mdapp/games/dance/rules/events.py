"""What happens in Magic Dance."""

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
    """Follows `Entered` or `Moved`: the witch who stood on `space` is revealed and goes back."""

    space: int
    colour: Colour
    hops: tuple[int, ...]


@dataclass(frozen=True)
class TookOff(Event):
    """A witch walked `path` to the exit of `cliff`, was revealed, and counts for the seat `scorer`."""

    seat: int
    space: int
    path: tuple[int, ...]
    cliff: Colour
    colour: Colour
    scorer: int


@dataclass(frozen=True)
class Peeked(Event):
    seat: int
    space: int


@dataclass(frozen=True)
class PeekResult(Secret):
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
    """Follows `ReminderUsed`: the seat's own witches stand on these spaces."""

    spaces: tuple[int, ...]
