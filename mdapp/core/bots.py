"""What a computer player is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mdapp.core.events import Events
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Level

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Sight(Generic[ViewT]):
    """All that one seat has seen: the table now, and every event of the game that it witnessed."""

    seat: int
    view: ViewT
    events: Events


@dataclass(frozen=True)
class Advice:
    """A move, with one sentence of why for a person who asked for a hint."""

    move: Move
    reason: Phrase


# A pure function of a sight, a level and a seed that stays the same all game. As it keeps nothing between
# moves, a seat can change hands, and a game can be resumed or undone, with no memory to repair.
Bot = Callable[[Sight[Any], Level, int], Advice]
