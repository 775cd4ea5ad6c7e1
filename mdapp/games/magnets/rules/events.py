"""The events of Magnetic Chess."""

from dataclasses import dataclass

from mdapp.core.events import Event
from mdapp.games.magnets.rules.moves import Waypoint
from mdapp.games.magnets.rules.state import LatestMagnet
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline


@dataclass(frozen=True)
class StringPulled(Event):
    seat: int
    outline: Outline


@dataclass(frozen=True)
class Placed(Event):
    """A player placed a magnet: the hand followed `path` (if it is known) and stopped at `at`.

    That changed the table from `before` to `nudged`. Unless the magnet was still `held`, it was let go there.
    In the end `rest` lay on the table.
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
    rivals_latest: tuple[LatestMagnet, ...] = ()  # in `before`: what the others have placed since

    @property
    def lost_count(self) -> int:
        """Return how many magnets the player has to pick up, counting their own."""
        return len(self.before) + 1 - len(self.rest)

    @property
    def is_loss(self) -> bool:
        """Return whether the player has to pick anything up."""
        return self.lost_count > 0


@dataclass(frozen=True)
class Passed(Event):
    """A player lost the turn because its time limit ran out."""

    seat: int
    rest: tuple[Magnet, ...]


@dataclass(frozen=True)
class GameTimeExpired(Event):
    seat: int
    rest: tuple[Magnet, ...]


@dataclass(frozen=True)
class PickedUp(Event):
    """A player picked up magnets, after one of the three events above. A lost played magnet counts too."""

    seat: int
    count: int
    spared: int = 0  # further lost magnets, which went to the box by a little one's clover


@dataclass(frozen=True)
class CandleOut(Event):
    """A team's placement lost `count` magnets. They went back to the pile, and one candle went out."""

    seat: int
    count: int
    candles: int  # that still burn


@dataclass(frozen=True)
class PlayOff(Event):
    """These seats were tied in a fair finish, and each got one more magnet."""

    seats: tuple[int, ...]
