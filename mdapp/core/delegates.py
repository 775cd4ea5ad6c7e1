"""What a game session needs from its mode and from the window."""

from collections.abc import Callable
from random import Random
from typing import Protocol, TypeVar

from mdapp.core.schema import Move

T = TypeVar("T")
Cancel = Callable[[], object]


class ModeDelegate(Protocol):
    """The decisions that differ between live play, a lesson, a puzzle and a replay."""

    is_interactive: bool  # false in a replay, where nobody is asked to move or shown a secret

    def intercept_next_turn(self) -> bool:
        """Return true to keep the next turn from starting, until the mode restarts it or plays a move."""

    def scripted_move(self) -> Move | None:
        """Return the roll, deal or computer's move that is due, if the mode has fixed it."""

    def accepts_move(self, move: Move) -> bool:
        """Return false to refuse a person's move. The turn then starts again, and the mode says why."""

    def save(self) -> None:
        """Save the match, which has changed."""

    def record_results(self) -> None:
        """Record any stars, points or other results of the match so far. Doing it twice changes nothing."""


class SessionHost(Protocol):
    """Gives a game session its time, its background jobs and its animations."""

    @property
    def dice(self) -> Random:
        """The source of all chance."""

    def now(self) -> float:
        """Return the time in seconds, from a clock that never goes back."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        """Call back after so much unpaused time."""

    def run_job(self, job: Callable[[], T], deliver: Callable[[T], None]) -> Cancel:
        """Run a slow job in the background, and deliver its result."""

    def present(self, done: Callable[[], object]) -> Cancel:
        """Show the players whatever they have yet to see, and then call `done`."""

    def computer_wait_seconds(self) -> float:
        """Return how long a computer waits for people before its turn. Infinity means until a press."""
