"""What a computer player is given, and what it gives back."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.events import Events
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Observation(Generic[ViewT]):
    """All that one seat has seen: its view of the game now, and every event that it witnessed."""

    seat: int
    view: ViewT
    events: Events
    # For a little one's hint, which all hear. It has no secret events, and wants a plain move and few words.
    is_open: bool = False
    people: tuple[int, ...] = ()  # the seats of a team that people hold, for whom a computer leaves some fun


@dataclass(frozen=True)
class Advice:
    """A move that a computer player recommends, with a one-sentence reason for a hint."""

    move: Move
    reason: Phrase
