"""What happens in Magnetic Chess."""

from dataclasses import dataclass

from mdapp.core.events import Event
from mdapp.games.magnets.rules.moves import Waypoint
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone


@dataclass(frozen=True)
class CordPulled(Event):
    seat: int
    before: Outline
    outline: Outline


@dataclass(frozen=True)
class Placed(Event):
    """A hand followed `path` (if it is known) over `before`, leaving it as `nudged`, and stopped at `at`.

    Unless the stone was still `held`, it was let go there. In the end `rest` lay on the table.
    """

    seat: int
    at: Stone
    outline: Outline
    before: tuple[Stone, ...]
    nudged: tuple[Stone, ...]
    rest: tuple[Stone, ...]
    held: bool = False
    caught: tuple[int, ...] = ()
    path: tuple[Waypoint, ...] = ()


@dataclass(frozen=True)
class Passed(Event):
    """The turn limit ran out."""

    seat: int
    before: tuple[Stone, ...]
    rest: tuple[Stone, ...]


@dataclass(frozen=True)
class BellRang(Event):
    seat: int
    before: tuple[Stone, ...]
    rest: tuple[Stone, ...]


@dataclass(frozen=True)
class PickedUp(Event):
    """Follows one of the three above. The count includes the stone that was played, if it came back."""

    seat: int
    count: int


@dataclass(frozen=True)
class PlayOff(Event):
    """In a fair finish these seats were level, and each got one more stone."""

    seats: tuple[int, ...]
