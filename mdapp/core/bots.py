"""What a computer player is given, and what it gives back."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.events import Events
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Observation(Generic[ViewT]):
    """All that one seat has seen: the table now, and every event of the game that it witnessed."""

    seat: int
    view: ViewT
    events: Events


@dataclass(frozen=True)
class Advice:
    """A move, with one sentence of why for a person who asked for a hint."""

    move: Move
    reason: Phrase
