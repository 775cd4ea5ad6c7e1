"""A computer player's imperfect, human-like memory of the witches' colours."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from mdapp.core.bots import Observation
from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.events import (
    AllRevealed,
    Entered,
    Moved,
    OwnWitchesShown,
    PeekResult,
    Rolled,
    Shoved,
    TookOff,
)
from mdapp.games.dance.rules.state import View

_OWN_WITCH_ERROR_FACTOR = 0.5  # a player watches his own witches, and loses them half as fast
_DOUBT_PER_MIX_UP = 1.5  # he feels less sure after a close pass than he need be


@dataclass(frozen=True)
class MemoryErrorRates:
    """How badly a computer player remembers. `fading` is the confidence lost in each round of turns, and
    `mix_up` is the chance of confusing two half-forgotten witches when one passes close to the other.
    """

    fading: float = 0.0
    mix_up: float = 0.0


@dataclass(slots=True)
class ColourBelief:
    """The colour that a computer player thinks a witch has, and how sure it is."""

    colour: Colour
    confidence: float = 1.0


def recall_colours(sight: Observation[View], lapses: MemoryErrorRates, seed: int) -> dict[int, ColourBelief]:
    """Return a colour belief for each occupied space. Later calls in a game repeat the same errors."""
    memory = _WitchMemory(sight, lapses, Random(f"{seed}/{sight.seat}/memory"))
    for event in sight.events:
        memory.apply_event(event)
    return dict(sorted(memory.beliefs.items()))


class _WitchMemory:
    """Tracks the colour believed of each witch. Beliefs are only swapped, so each colour's count is right."""

    def __init__(self, sight: Observation[View], lapses: MemoryErrorRates, rng: Random) -> None:
        self.beliefs: dict[int, ColourBelief] = {}
        self._seat = sight.seat
        self._own = sight.view.colours[sight.seat]
        self._unmasked = sight.view.options.showing
        self._error_rates = lapses
        self._rng = rng
        self._shoved: ColourBelief | None = None

    def apply_event(self, event: Event) -> None:
        match event:
            case Rolled():
                if event.seat == self._seat and self._error_rates.fading:
                    self._decay_confidence()
            case Moved():
                self._track_moved_witch(self.beliefs.pop(event.space), event.path)
            case Entered():
                self._track_moved_witch(ColourBelief(event.colour), event.path)
            case Shoved():
                assert self._shoved is not None
                self.beliefs[event.hops[-1]] = self._shoved
                self._learn_colour(event.hops[-1], event.colour)
            case PeekResult():
                self._learn_colour(event.space, event.colour)
            case TookOff():
                self._learn_colour(event.space, event.colour)
                del self.beliefs[event.space]
            case OwnWitchesShown():
                self._correct_own_witches(event.spaces)
            case AllRevealed():
                self.beliefs = {space: ColourBelief(colour) for space, colour in event.circle}

    def _correct_own_witches(self, spaces: tuple[int, ...]) -> None:
        strangers = [space for space in spaces if self.beliefs[space].colour != self._own]
        mistaken = [
            each for at, each in self.beliefs.items() if each.colour == self._own and at not in spaces
        ]
        for space, other in zip(strangers, mistaken, strict=True):
            other.colour = self.beliefs[space].colour
        self.beliefs |= {space: ColourBelief(self._own) for space in spaces}

    def _decay_confidence(self) -> None:
        for belief in self.beliefs.values():
            if belief.colour not in self._unmasked:
                belief.confidence *= 1 - self._error_rates.fading * self._error_rate_factor(belief)

    def _error_rate_factor(self, *beliefs: ColourBelief) -> float:
        """Return the multiplier for memory errors, which is lower if a witch is the player's own."""
        return _OWN_WITCH_ERROR_FACTOR if any(belief.colour == self._own for belief in beliefs) else 1.0

    def _track_moved_witch(self, walker: ColourBelief, path: tuple[int, ...]) -> None:
        self._shoved = self.beliefs.get(path[-1])
        self.beliefs[path[-1]] = walker
        if self._error_rates.mix_up:
            self._maybe_confuse_passed_witches(walker, (*path[:-1], (path[-1] + 1) % SPACES))

    def _maybe_confuse_passed_witches(self, walker: ColourBelief, spaces: Iterable[int]) -> None:
        for other in filter(None, map(self.beliefs.get, spaces)):
            if other.colour == walker.colour or {other.colour, walker.colour}.intersection(self._unmasked):
                continue
            haze = 1.2 - (walker.confidence + other.confidence) / 2
            risk = self._error_rates.mix_up * haze * self._error_rate_factor(walker, other)
            if self._rng.random() < risk:
                walker.colour, other.colour = other.colour, walker.colour
            for belief in walker, other:
                belief.confidence *= 1 - risk * _DOUBT_PER_MIX_UP

    def _learn_colour(self, space: int, colour: Colour) -> None:
        """Record a witch's revealed colour. If it is a surprise, swap with the least sure witch of it."""
        seen = self.beliefs[space]
        if seen.colour != colour:
            namesakes = (belief for belief in self.beliefs.values() if belief.colour == colour)
            mistaken = min(namesakes, key=lambda belief: belief.confidence)
            mistaken.colour, seen.colour = seen.colour, colour
        seen.confidence = 1.0
