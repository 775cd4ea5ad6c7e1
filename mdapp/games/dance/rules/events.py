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
class Walked(Event):
    seat: int
    space: int
    path: tuple[int, ...]


@dataclass(frozen=True)
class Shoved(Event):
    """Follows `Entered` or `Walked`: the witch who stood on `space` is revealed and goes back."""

    space: int
    colour: Colour
    hops: tuple[int, ...]


@dataclass(frozen=True)
class TookOff(Event):
    """A witch walked `path` to the exit of `strip`, was revealed, and counts for the seat `scorer`."""

    seat: int
    space: int
    path: tuple[int, ...]
    strip: Colour
    colour: Colour
    scorer: int


@dataclass(frozen=True)
class Peeked(Event):
    seat: int
    space: int


@dataclass(frozen=True)
class Glimpsed(Secret):
    space: int
    colour: Colour


@dataclass(frozen=True)
class Reminded(Event):
    circle: tuple[tuple[int, Colour], ...]


@dataclass(frozen=True)
class Looked(Event):
    seat: int


@dataclass(frozen=True)
class Recognised(Secret):
    """Follows `Looked`: the seat's own witches stand on these spaces."""

    spaces: tuple[int, ...]
