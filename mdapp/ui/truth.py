"""What a game brings to the replay: its secrets laid open, and the moments worth going back to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from mdapp.core.match import Clock, Match, Played
from mdapp.core.review import review_of
from mdapp.ui.pictures import Picture, Scene
from mdapp.ui.scene import discard
from mdapp.ui.spots import Spot
from mdapp.ui.text import name_of, say

ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT", bound=Scene)


@dataclass(frozen=True)
class Moment:
    """Something that happened with the move `history[index]`."""

    index: int
    sentence: str


class Truth(ABC, Generic[ViewT, SceneT]):
    """A game's `table.truth` module exports a subclass as `TRUTH`. A `count` is a number of moves made."""

    def __init__(self, match: Match[ViewT], scene: SceneT) -> None:
        assert match.is_over, "only a finished game has no secrets"
        self.match = match
        self.scene = scene
        self.marks: list[Picture] = []
        self._named = match.up_to(len(match.history))
        self._named.seats = tuple(seat.model_copy(update={"name": name_of(seat)}) for seat in match.seats)

    @abstractmethod
    def heading(self) -> str:
        """What the game's `moments` are called."""

    @abstractmethod
    def moments(self) -> Sequence[Moment]: ...

    @abstractmethod
    def mark(self, count: int) -> None:
        """Add to `marks` whatever the scene at rest does not show by itself."""

    def unmark(self) -> None:
        discard(self.marks)

    def make_way(self) -> None:
        """A move is about to be acted out."""
        self.unmark()

    def unveiled(self, count: int) -> Match[ViewT]:
        """The match for the table to show. It is never played on."""
        return self.match.up_to(count)

    def survey(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        """The table's description of the board, with the marks added."""
        return spots

    def ends_turn(self, played: Played) -> bool:
        return True

    def subject(self, count: int) -> int:
        """The index of the latest move that is worth a sentence."""
        return count - 1

    def tell(self, index: int) -> str:
        return say(review_of(self.match.game).tell(self._named, index))

    def clock_at(self, count: int) -> Clock | None:
        """The clock for a game that goes on from here."""
        return None

    def name(self, seat: int) -> str:
        return self._named.seats[seat].name


def truth_of(match: Match[Any], scene: Scene) -> Truth[Any, Any]:
    truth: Truth[Any, Any] = import_module(f"{match.game.package}.table.truth").TRUTH(match, scene)
    return truth
