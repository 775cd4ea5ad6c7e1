"""A computer player's imperfect, human-like memory of the witches' colours."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from mdapp.core.bots import Observation
from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.state import View

_OWN_WITCH_ERROR_FACTOR = 0.5  # players watch their own witches, and lose them half as fast
_DOUBT_PER_MIX_UP = 1.5  # after a close pass, players feel less sure than they need be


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


def recall_colours(sight: Observation[View], errors: MemoryErrorRates, seed: int) -> dict[int, ColourBelief]:
    """Return a colour belief for each occupied space. Later calls in a game repeat the same errors."""
    memory = _WitchMemory(sight, errors, seed)
    for event in sight.events:
        memory.apply_event(event)
    return dict(sorted(memory.beliefs.items()))


class _WitchMemory:
    """Tracks the colour believed of each witch. Beliefs are only swapped, so each colour's count is right."""

    def __init__(self, sight: Observation[View], errors: MemoryErrorRates, seed: int) -> None:
        self.beliefs: dict[int, ColourBelief] = {}
        self._seat = sight.seat
        self._own = sight.view.colours[sight.seat]
        self._unmasked = sight.view.options.unmasked
        self._error_rates = errors
        self._rng = Random(f"{seed}/{sight.seat}/memory")
        self._shoved: ColourBelief | None = None

    def apply_event(self, event: Event) -> None:
        match event:
            case events.Rolled() if event.seat == self._seat and self._error_rates.fading:
                self._decay_confidence()
            case events.Moved():
                self._track_moved_witch(self.beliefs.pop(event.space), event.path)
            case events.Entered():
                self._track_moved_witch(ColourBelief(event.colour), event.path)
            case events.Shoved():
                assert self._shoved is not None
                self.beliefs[event.hops[-1]] = self._shoved
                self._learn_colour(event.hops[-1], event.colour)
            case events.PeekResult() | events.PeekShown():
                self._learn_colour(event.space, event.colour)
            case events.TurnedBack():
                self._learn_colour(event.space, event.colour)
                self.beliefs[event.hops[-1]] = self.beliefs.pop(event.space)
            case events.ReachedCliff():
                self._learn_colour(event.space, event.colour)
                del self.beliefs[event.space]
            case events.OwnWitchesShown():
                self._correct_own_witches(event.spaces)
            case events.AllRevealed():
                self.beliefs = {space: ColourBelief(colour) for space, colour in event.circle}

    def _correct_own_witches(self, spaces: tuple[int, ...]) -> None:
        own, beliefs = self._own, self.beliefs
        overlooked = [beliefs[space] for space in spaces if beliefs[space].colour != own]
        mistaken = [each for space, each in beliefs.items() if each.colour == own and space not in spaces]
        for witch, other in zip(overlooked, mistaken, strict=True):
            other.colour = witch.colour
        self.beliefs |= {space: ColourBelief(own) for space in spaces}

    def _decay_confidence(self) -> None:
        for belief in self.beliefs.values():
            if belief.colour not in self._unmasked:
                belief.confidence *= 1 - self._error_rates.fading * self._error_rate_factor(belief)

    def _error_rate_factor(self, *beliefs: ColourBelief) -> float:
        """Return the multiplier for memory errors, which is lower if a witch is the player's own."""
        return _OWN_WITCH_ERROR_FACTOR if any(belief.colour == self._own for belief in beliefs) else 1.0

    def _track_moved_witch(self, moved: ColourBelief, path: tuple[int, ...]) -> None:
        self._shoved = self.beliefs.get(path[-1])
        self.beliefs[path[-1]] = moved
        if self._error_rates.mix_up:
            self._maybe_confuse_passed_witches(moved, (*path[:-1], (path[-1] + 1) % SPACES))

    def _maybe_confuse_passed_witches(self, moved: ColourBelief, spaces: Iterable[int]) -> None:
        for other in filter(None, map(self.beliefs.get, spaces)):
            if other.colour == moved.colour or {other.colour, moved.colour}.intersection(self._unmasked):
                continue
            haze = 1.2 - (moved.confidence + other.confidence) / 2
            risk = self._error_rates.mix_up * haze * self._error_rate_factor(moved, other)
            if self._rng.random() < risk:
                moved.colour, other.colour = other.colour, moved.colour
            for belief in moved, other:
                belief.confidence *= 1 - risk * _DOUBT_PER_MIX_UP

    def _learn_colour(self, space: int, colour: Colour) -> None:
        """Record a witch's revealed colour. A surprise swaps her with the least sure witch of that colour."""
        seen = self.beliefs[space]
        if seen.colour != colour:
            namesakes = (belief for belief in self.beliefs.values() if belief.colour == colour)
            mistaken = min(namesakes, key=lambda belief: belief.confidence)
            mistaken.colour, seen.colour = seen.colour, colour
        seen.confidence = 1.0
