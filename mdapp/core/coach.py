"""What a game's coach provides: a verdict on a decision, from what its player had been shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.events import Event
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move

ViewT = TypeVar("ViewT")

# On the scale of a fault's `loss`, which each game fits to these.
ABOUT_AS_GOOD, CLEARLY_WORSE = 0.5, 1.0
NOT_THE_BEST = 0.75  # for a move that is worse, but by too little or too doubtfully to be a mistake


@dataclass(frozen=True)
class Fault:
    """The verdict on a move that was worse than another."""

    loss: float
    reason: Phrase
    better: Move

    @property
    def is_mistake(self) -> bool:
        return self.loss >= CLEARLY_WORSE


@dataclass(frozen=True)
class Praise:
    """The verdict on a good move that was easy to miss. `merit` only ranks it within its game."""

    merit: float
    reason: Phrase


Verdict = Fault | Praise | None  # none for a move that was about as good as the best, and no more


class Coach(ABC, Generic[ViewT]):
    """Judges one seat's decisions. It's given only what that seat has seen, so it can't use hindsight."""

    @abstractmethod
    def judge(self, view: ViewT, move: Move, *, is_little_one: bool) -> Verdict:
        """Judge a move before its events are seen. One that a hint could give is never a mistake."""

    def see(self, event: Event) -> None:
        """Take note of the next event that the seat has witnessed."""


@dataclass(frozen=True)
class Moment:
    """A decision worth going back to: the move with this index, and the verdict on it."""

    index: int
    seat: int
    verdict: Fault | Praise
