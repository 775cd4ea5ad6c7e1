"""A game's own part of a table: it asks for moves, and shows and tells what they did."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdapp.core.events import Event, Secret
from mdapp.core.schema import Move
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.i18n.text import winners_text
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget

ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT")


@dataclass(frozen=True)
class Narration:
    """What is said of an event."""

    text: str  # for a screen reader
    aloud: str  # for the room, which can see the board: short, and for the ear


@dataclass(frozen=True)
class ResultText:
    """The sentence that announces a game's result, and whether the people at the table celebrate it."""

    text: str
    is_celebrated: bool
    detail: str = ""  # of a co-operative game: how close it was


class Presenter(ABC, Generic[ViewT, SceneT]):
    """The interface between a game and its table. Every `view` is the one that all players may see.

    A part that follows the turn, such as a clock, is a `SessionListener` added with `table.add_listener`.
    """

    def __init__(self, table: PresenterContext[ViewT], scene: SceneT) -> None:
        self.table = table
        self.scene = scene

    @abstractmethod
    def ask_for_move(self, view: ViewT) -> None:
        """Prompt the person who is to move, and offer the choices."""

    @abstractmethod
    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        """Act out an open event. A repeat leaves out anything that the players had to remember."""

    @abstractmethod
    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        """Put an open event into words, giving away no more than `animate` does."""

    @abstractmethod
    def standings(self, view: ViewT) -> Sequence[Standing]:
        """Return each seat's score and progress, for their portrait."""

    @abstractmethod
    def preview_hint(self, move: Move) -> str:
        """Mark a hinted move on the board, and return a sentence that names it."""

    @abstractmethod
    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        """Return all that may have to be pressed to make a move. The arrow points at the first on offer."""

    def on_scene_synced(self, view: ViewT) -> None:
        """Update whatever the presenter shows besides the scene, which has just been put at rest."""

    def show_secret(self, secret: Secret) -> Script:
        """Show a secret to the person who owns it, through `table.privacy`."""
        yield from ()

    def out_of_turn_actions(self) -> Sequence[PromptAction]:
        """Return what a person can do only until the next computer moves. That computer waits a little."""
        return ()

    def out_of_turn_cue(self) -> Cue | None:
        """Return what the voice says while a computer waits for those actions."""
        return None

    def accessible_items(self, view: ViewT) -> Sequence[Spot]:
        """Describe the board for a screen reader, for when there is nothing to choose on it."""
        return ()

    def welcome(self, seat: int) -> str:
        """Return what the voice adds on the first turn of the first person, and of each little one."""
        return ""

    def tips(self) -> str:
        """Return what a newcomer most needs to know of this game."""
        return ""

    def gamepad_bindings(self) -> Sequence[GamepadBinding]:
        """Return what a controller does now, beyond choosing."""
        return ()

    def result_text(self) -> ResultText:
        """Announce the result of the finished game."""
        winners = [self.table.credited_seats[seat] for seat in self.table.winners]
        return ResultText(winners_text(winners), any(seat.is_person for seat in winners))
