"""What a game brings to the replay: its secrets laid open, and the moments worth going back to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.match import Clock, Match
from mdapp.ui.i18n.text import display_name, tr_phrase
from mdapp.ui.scene.items import PixmapItem, discard_items
from mdapp.ui.scene.spots import Spot

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT")


@dataclass(frozen=True)
class KeyMoment:
    """Something that happened with the move `history[index]`."""

    index: int
    sentence: str
    is_mistake: bool = False  # so it is left out if a hint would have given that very move


class ReplayOverlay(ABC, Generic[StateT, ViewT, SceneT]):
    """A `count` is a number of moves made."""

    def __init__(self, match: Match[StateT, ViewT], scene: SceneT) -> None:
        assert match.is_over, "only a finished game has no secrets"
        self.match = match
        self.scene = scene
        self.marks: list[PixmapItem] = []
        self._named = match.fork(
            seats=tuple(seat.model_copy(update={"name": display_name(seat)}) for seat in match.seats)
        )

    @abstractmethod
    def moments_title(self) -> str:
        """What the game's `key_moments` are called."""

    @abstractmethod
    def key_moments(self) -> Sequence[KeyMoment]: ...

    @abstractmethod
    def add_marks(self, count: int) -> None:
        """Add to `marks` whatever the scene at rest does not show by itself."""

    def highlight_moment(self, moment: KeyMoment) -> None:
        """Add to `marks` what one of the `key_moments` is about."""

    def clear_marks(self) -> None:
        discard_items(self.marks)

    def before_move_animation(self) -> None:
        """A move is about to be acted out."""
        self.clear_marks()

    def accessible_items(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        """The table's description of the board, with the marks added."""
        return spots

    def move_to_describe(self, count: int) -> int:
        """The index of the latest move that is worth a sentence."""
        return count - 1

    def describe_move(self, index: int) -> str:
        return tr_phrase(self.match.game.load_logic().describe_move(self._named, index))

    def clock_at(self, count: int) -> Clock | None:
        """The clock for a game that goes on from here."""
        return None

    def player_name(self, seat: int) -> str:
        return self._named.seats[seat].name
