"""What a game's rules provide."""

from abc import ABC, abstractmethod
from collections.abc import Sized
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, TypeVar

from mdapp.core.errors import IllegalSetupError
from mdapp.core.events import Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import MAX_SEATS, Seats

OptionsT = TypeVar("OptionsT", bound=Schema)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

SEAT_COUNT = phrase("Rules", "This game is for {fewest} to %n players, not {count}.")


@dataclass(frozen=True)
class SinceFormat:
    """Names, in an option's outermost `Annotated`, the first record format whose apps know that option."""

    number: int


class Rules(ABC, Generic[OptionsT, StateT, ViewT]):
    """A game's rules, as pure functions of an immutable state: no clock, files or own random numbers."""

    options_type: type[OptionsT]
    move_types: ClassVar[tuple[type[Move], ...]]

    @abstractmethod
    def initial_state(self, seats: Seats, options: OptionsT) -> StateT:
        """Return the state before the first move. Raises `IllegalSetupError`."""

    @abstractmethod
    def apply(self, state: StateT, move: Move) -> tuple[StateT, Events]:
        """The state after a complete move in an unfinished game, and what happened.

        Raises `IllegalMoveError`. The match adds the `Won` event.
        """

    @abstractmethod
    def to_move(self, state: StateT) -> int | None:
        """Return the seat whose turn it is, or `None` once the game is over."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome:
        """Return the winners and places of a game that is over."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return what a seat may see, or everybody for `None`: built from open fields, never cut down."""

    @abstractmethod
    def summary(self, state: StateT) -> dict[str, object]:
        """Return the game's own fields of the line that `mdapp replay` prints."""

    def default_options(self, seats: Seats, given: OptionsT | None = None) -> OptionsT:
        """Return the usual options for these seats, which must suit any `given` ones laid over them."""
        return self.options_type()

    def chance_move(self, state: StateT, rng: Random) -> Move | None:
        """Return a random roll or deal, if one is due."""
        return None

    def is_complete(self, move: Move) -> bool:
        """False for a move whose outcome has yet to be worked out, which may be slow."""
        return True

    def complete(self, state: StateT, move: Move) -> Move:
        """Return an incomplete move with its outcome filled in. Raises `IllegalMoveError`."""
        return move

    def host_seats(self, state: StateT) -> tuple[int, ...]:
        """Return the seats that the app fills to run the game. They have no level for a person to beat."""
        return ()

    def is_secret_turn(self, state: StateT) -> bool:
        """True if the move that is due is itself a secret, so that no hint at it may be open."""
        return False

    def record_format(self, options: OptionsT) -> int:
        """Return the oldest format whose apps know every option that is not at its default."""
        written, fields = options.as_json(), self.options_type.model_fields
        marks = [mark for name, field in fields.items() if name in written for mark in field.metadata]
        return max((mark.number for mark in marks if isinstance(mark, SinceFormat)), default=1)

    def is_test_of_skill(self, options: OptionsT) -> bool:
        """False if the options let a trick beat any computer player, so that such a win proves nothing."""
        return True

    def solo_score(self, state: StateT) -> tuple[str, int] | None:
        """For a game played alone, return the key of its personal best and the score so far."""
        return None

    def opens_turn(self, move: Move) -> bool:
        """Return true for the kind of move from which a computer's turn is shown again."""
        return True

    def ends_turn(self, move: Move, events: Events) -> bool:
        """Return true if a move that had these events is the last of its turn."""
        return True

    def view_in_mid_turn(self, view: ViewT, turn_so_far: object) -> ViewT:
        """Return the view with the changes of an unfinished turn, as a record has them, if they fit it."""
        return view

    def move_in_mid_turn(self, state: StateT, move: Move, turn_so_far: object) -> Move:
        """Return a move that was chosen in `view_in_mid_turn`, with the unfinished turn's changes added."""
        return move

    def is_timed(self, options: OptionsT) -> bool:
        return False

    def thinking_seconds(self, options: OptionsT) -> float:
        """Return the least time that a computer takes over a move, so that people can follow."""
        return 0.6

    def is_automatic(self, move: Move) -> bool:
        """True for the end of a turn that the table makes for a person, who may reopen it for a late move."""
        return False

    def can_undo(self, before: StateT, move: Move, events: Events) -> bool:
        """True if a move may be taken back without asking, because nobody learnt anything from it."""
        return False

    def is_choice(self, before: StateT, move: Move) -> bool:
        """False for a move that its player could not have made any better, and so would never take back."""
        return True

    def gives_secret_away(self, events: Events) -> bool:
        """True if these open events tell everybody what one seat alone knew."""
        return False


def check_seat_count(seats: Sized, fewest: int, most: int = MAX_SEATS) -> None:
    if not fewest <= len(seats) <= most:
        raise IllegalSetupError(SEAT_COUNT.fill(most, fewest=fewest, count=len(seats)))
