"""What happens in Magnetic Chess."""

from dataclasses import dataclass

from mdapp.core.events import Event
from mdapp.games.magnets.rules.moves import Waypoint
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline


@dataclass(frozen=True)
class StringPulled(Event):
    seat: int
    before: Outline
    outline: Outline


@dataclass(frozen=True)
class Placed(Event):
    """A hand followed `path` (if it is known) over `before`, leaving it as `nudged`, and stopped at `at`.

    Unless the magnet was still `held`, it was let go there. In the end `rest` lay on the table.
    """

    seat: int
    at: Magnet
    outline: Outline
    before: tuple[Magnet, ...]
    nudged: tuple[Magnet, ...]
    rest: tuple[Magnet, ...]
    held: bool = False
    caught: tuple[int, ...] = ()
    path: tuple[Waypoint, ...] = ()


@dataclass(frozen=True)
class Passed(Event):
    """The turn limit ran out."""

    seat: int
    before: tuple[Magnet, ...]
    rest: tuple[Magnet, ...]


@dataclass(frozen=True)
class GameTimeExpired(Event):
    seat: int
    before: tuple[Magnet, ...]
    rest: tuple[Magnet, ...]


@dataclass(frozen=True)
class PickedUp(Event):
    """Follows one of the three above. The count includes the magnet that was played, if it came back."""

    seat: int
    count: int


@dataclass(frozen=True)
class PlayOff(Event):
    """In a fair finish these seats were tied, and each got one more magnet."""

    seats: tuple[int, ...]
