"""Which witch is which, as a player with a human memory would have it."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from mdapp.core.bots import Sight
from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.events import (
    Entered,
    Glimpsed,
    Recognised,
    Reminded,
    Rolled,
    Shoved,
    TookOff,
    Walked,
)
from mdapp.games.dance.rules.state import View

_OWN_CARE = 0.5  # a player watches his own witches, and loses them half as fast
_DOUBT_PER_MUDDLE = 1.5  # he feels less sure after a close pass than he need be


@dataclass(frozen=True)
class Lapses:
    """`fading` is the sureness lost in a round of the table; `muddling`, the chance that a close pass
    swaps two half-forgotten witches in the player's mind."""

    fading: float = 0.0
    muddling: float = 0.0


@dataclass(slots=True)
class Belief:
    colour: Colour
    sureness: float = 1.0


def recall(sight: Sight[View], lapses: Lapses, seed: int) -> dict[int, Belief]:
    """A belief for each taken space. The same slips are made each time, as the events only grow."""
    memory = _Memory(sight, lapses, Random(f"{seed}/{sight.seat}/memory"))
    for event in sight.events:
        memory.watch(event)
    return dict(sorted(memory.beliefs.items()))


class _Memory:
    """Beliefs are only ever swapped, so the count of each colour stays right."""

    def __init__(self, sight: Sight[View], lapses: Lapses, rng: Random) -> None:
        self.beliefs: dict[int, Belief] = {}
        self._seat = sight.seat
        self._own = sight.view.colours[sight.seat]
        self._unmasked = sight.view.options.showing
        self._lapses = lapses
        self._rng = rng
        self._shoved: Belief | None = None

    def watch(self, event: Event) -> None:
        match event:
            case Rolled():
                if event.seat == self._seat and self._lapses.fading:
                    self._fade()
            case Walked():
                self._land(self.beliefs.pop(event.space), event.path)
            case Entered():
                self._land(Belief(event.colour), event.path)
            case Shoved():
                assert self._shoved is not None
                self.beliefs[event.hops[-1]] = self._shoved
                self._see(event.hops[-1], event.colour)
            case Glimpsed():
                self._see(event.space, event.colour)
            case TookOff():
                self._see(event.space, event.colour)
                del self.beliefs[event.space]
            case Recognised():
                self._recognise(event.spaces)
            case Reminded():
                self.beliefs = {space: Belief(colour) for space, colour in event.circle}

    def _recognise(self, spaces: tuple[int, ...]) -> None:
        strangers = [space for space in spaces if self.beliefs[space].colour != self._own]
        mistaken = [
            each for at, each in self.beliefs.items() if each.colour == self._own and at not in spaces
        ]
        for space, other in zip(strangers, mistaken, strict=True):
            other.colour = self.beliefs[space].colour
        self.beliefs |= {space: Belief(self._own) for space in spaces}

    def _fade(self) -> None:
        for belief in self.beliefs.values():
            if belief.colour not in self._unmasked:
                belief.sureness *= 1 - self._lapses.fading * self._care(belief)

    def _care(self, *beliefs: Belief) -> float:
        return _OWN_CARE if any(belief.colour == self._own for belief in beliefs) else 1.0

    def _land(self, walker: Belief, path: tuple[int, ...]) -> None:
        self._shoved = self.beliefs.get(path[-1])
        self.beliefs[path[-1]] = walker
        if self._lapses.muddling:
            self._pass_by(walker, (*path[:-1], (path[-1] + 1) % SPACES))

    def _pass_by(self, walker: Belief, spaces: Iterable[int]) -> None:
        for other in filter(None, map(self.beliefs.get, spaces)):
            if other.colour == walker.colour or {other.colour, walker.colour}.intersection(self._unmasked):
                continue
            haze = 1.2 - (walker.sureness + other.sureness) / 2
            risk = self._lapses.muddling * haze * self._care(walker, other)
            if self._rng.random() < risk:
                walker.colour, other.colour = other.colour, walker.colour
            for belief in walker, other:
                belief.sureness *= 1 - risk * _DOUBT_PER_MUDDLE

    def _see(self, space: int, colour: Colour) -> None:
        """After a surprise, the least certain witch of the colour seen must be the other one."""
        seen = self.beliefs[space]
        if seen.colour != colour:
            namesakes = (belief for belief in self.beliefs.values() if belief.colour == colour)
            mistaken = min(namesakes, key=lambda belief: belief.sureness)
            mistaken.colour, seen.colour = seen.colour, colour
        seen.sureness = 1.0
