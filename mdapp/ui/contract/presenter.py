"""A game's own part of a table: it asks for moves, and shows and tells what they did."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.events import Event, Secret
from mdapp.core.schema import Move
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import Target

ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT")


@dataclass(frozen=True)
class Flight:
    """A move that has begun and cannot be called back, but whose outcome has yet to be seen."""

    script: Script  # shows it until it lands
    outcome: Callable[[], Move]  # the complete move, even if the script has not ended


class Presenter(ABC, Generic[ViewT, SceneT]):
    """Every `view` is the whole table's, and every event but a `Secret` has been seen by all."""

    thinking_seconds = 0.6  # a computer's move comes no sooner, so that people can follow

    def __init__(self, table: PresenterContext[ViewT], scene: SceneT) -> None:
        self.table = table
        self.scene = scene

    @abstractmethod
    def ask_for_move(self, view: ViewT) -> None:
        """A person is to move."""

    @abstractmethod
    def animate(self, event: Event) -> Script:
        """The scene is put at rest after the last event of a move."""

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """A sentence for a screen reader, or nothing."""

    @abstractmethod
    def standings(self, view: ViewT) -> Sequence[Standing]: ...

    @abstractmethod
    def preview_hint(self, move: Move) -> str:
        """Show a move with `scene.preview`, and name it."""

    @abstractmethod
    def targets_for(self, move: Move) -> Sequence[Target]:
        """All that may have to be pressed to make a move. The arrow shows the first that is on offer."""

    def opens_turn(self, move: Move) -> bool:
        """A computer's turn is shown again from its last such move."""
        return True

    def repeat(self, event: Event) -> Script:
        """Act an event out again, without anything that had to be remembered."""
        return self.animate(event)

    def narrate_again(self, event: Event) -> str:
        """As `repeat` shows it."""
        return self.narrate(event)

    def narrate_aloud(self, event: Event, *, is_again: bool = False) -> str:
        """For the whole room, which can see the board: short, and for the ear."""
        return self.narrate_again(event) if is_again else self.narrate(event)

    def out_of_turn_actions(self) -> Sequence[Offer]:
        """What a person can do only until the computer that is due has moved. It waits a little for that."""
        return ()

    def accessible_items(self, view: ViewT) -> Sequence[Spot]:
        """The board described, for when there is nothing to choose."""
        return ()

    def tips(self) -> str:
        """What a newcomer most needs to know of the game in hand."""
        return ""

    def gamepad_bindings(self) -> Sequence[Cue]:
        """What a controller does now, where that is more than choosing."""
        return ()

    def moods(self, event: Event) -> Mapping[int, Mood]:
        return {}

    def verdict(self) -> str:
        """The result, if there is more to it than who has won."""
        return ""

    def is_triumph(self) -> bool:
        """True if the people at the table have something to celebrate."""
        return any(self.table.seats[seat].is_person for seat in self.table.winners)

    def show_secret(self, secret: Secret) -> Script:
        """Tell a person a secret, with `table.privacy.look`."""
        yield from ()

    def lots(self) -> Sequence[int]:
        """The seats among which the start was drawn, with the one that it fell on first."""
        return range(len(self.table.seats))

    # For a game that keeps something of its own going, such as a clock or a hand. In the order of a turn:

    def resume(self) -> None:
        """A match that already has moves is on the table again."""

    def sync_view(self, view: ViewT) -> None:
        """The scene has been put at rest."""

    def begin_turn(self) -> None:
        """Somebody, a person or a computer, is about to be asked."""

    def withdraw_question(self) -> None:
        """For a hint or a move."""

    def begin_move(self, move: Move) -> Flight | None:
        """With no flight, the move lands at once."""
        return None

    def end_move(self) -> None:
        """It has landed, and been saved."""

    def undone(self) -> None:
        """A move has been taken back."""

    def set_paused(self, paused: bool) -> None:
        """Also when the table is left."""

    @property
    def is_in_motion(self) -> bool:
        """True while something of its own is under way that will become a move."""
        return False
