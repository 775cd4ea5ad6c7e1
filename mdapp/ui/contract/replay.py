"""What a game adds to the replay: marks that show its secrets, and the moves that the coach speaks of."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF

from mdapp.core.match import Clock, Match
from mdapp.core.schema import Move
from mdapp.ui.i18n.text import display_name, tr_phrase
from mdapp.ui.scene.items import PixmapItem, discard_items
from mdapp.ui.scene.spots import Spot

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT")


class ReplayOverlay(ABC, Generic[StateT, ViewT, SceneT]):
    """Draws a game's secrets and comments over its replay. A `count` is a number of moves made."""

    def __init__(self, match: Match[StateT, ViewT], scene: SceneT) -> None:
        assert match.is_over, "only a finished game has no secrets"
        self.match = match
        self.scene = scene
        self.marks: list[PixmapItem] = []
        self._named = match.fork()  # its seats are set for each sentence

    @abstractmethod
    def mark_choice(self, count: int, move: Move, colour: str) -> Sequence[QRectF]:
        """Add to `marks` a move that could be made after `count` moves, and return the areas to label."""

    def mark_secrets(self, count: int) -> None:
        """Add to `marks` what the board hides after `count` moves."""

    def mark_last_move(self, count: int) -> str:
        """Add to `marks` the traces of the latest move, and return any sentence that they need."""
        return ""

    def clear_marks(self) -> None:
        discard_items(self.marks)

    def before_move_animation(self, move: Move) -> None:
        """Prepare the board for a move's animation, by default by clearing the marks."""
        self.clear_marks()

    def accessible_items(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        """The table's description of the board, with the marks added."""
        return spots

    def move_to_describe(self, count: int) -> int:
        return count - 1

    def describe_move(self, index: int) -> str:
        seats = self.match.seats_at(index)
        self._named.set_seats(tuple(seat.model_copy(update={"name": display_name(seat)}) for seat in seats))
        return tr_phrase(self.match.game.load_logic().describe_move(self._named, index))

    def clock_at(self, count: int) -> Clock | None:
        """Return the clock for a game that is continued after `count` moves."""
        return None

    def player_name(self, seat: int, index: int) -> str:
        """Return the name of whoever held a seat at the move with this index."""
        return display_name(self.match.seats_at(index)[seat])
