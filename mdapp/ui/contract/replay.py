"""What a game brings to the replay: its secrets laid open, and the moments worth going back to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.match import Clock, Match
from mdapp.ui.i18n.text import name_of, say
from mdapp.ui.scene.items import PixmapItem, discard
from mdapp.ui.scene.spots import Spot

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT")


@dataclass(frozen=True)
class Moment:
    """Something that happened with the move `history[index]`."""

    index: int
    sentence: str
    blames: bool = False  # so it is left out if a hint would have given that very move


class ReplayOverlay(ABC, Generic[StateT, ViewT, SceneT]):
    """A `count` is a number of moves made."""

    def __init__(self, match: Match[StateT, ViewT], scene: SceneT) -> None:
        assert match.is_over, "only a finished game has no secrets"
        self.match = match
        self.scene = scene
        self.marks: list[PixmapItem] = []
        self._named = match.fork(
            seats=tuple(seat.model_copy(update={"name": name_of(seat)}) for seat in match.seats)
        )

    @abstractmethod
    def heading(self) -> str:
        """What the game's `moments` are called."""

    @abstractmethod
    def moments(self) -> Sequence[Moment]: ...

    @abstractmethod
    def mark(self, count: int) -> None:
        """Add to `marks` whatever the scene at rest does not show by itself."""

    def point_out(self, moment: Moment) -> None:
        """Add to `marks` what one of the `moments` is about."""

    def unmark(self) -> None:
        discard(self.marks)

    def make_way(self) -> None:
        """A move is about to be acted out."""
        self.unmark()

    def accessible_items(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        """The table's description of the board, with the marks added."""
        return spots

    def subject(self, count: int) -> int:
        """The index of the latest move that is worth a sentence."""
        return count - 1

    def describe(self, index: int) -> str:
        return say(self.match.game.load_logic().describe(self._named, index))

    def clock_at(self, count: int) -> Clock | None:
        """The clock for a game that goes on from here."""
        return None

    def name(self, seat: int) -> str:
        return self._named.seats[seat].name
