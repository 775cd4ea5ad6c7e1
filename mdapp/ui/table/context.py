"""All that a game's presenter sees of the match and the window. A secret reaches it only for its owner."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from mdapp.core.events import Events, seen_by
from mdapp.core.match import Clock, Match, Notes
from mdapp.core.schema import Move
from mdapp.core.seats import Seats
from mdapp.ui.i18n.text import name_of
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.privacy import Privacy
from mdapp.ui.table.prompt import Offer

ViewT = TypeVar("ViewT")


class PresenterContext(QObject, Generic[ViewT]):
    """The signals are for the controller."""

    asked = Signal()  # the prompt has changed
    moved = Signal(object)  # with a move, or `None` for the roll or deal that is due
    restarted = Signal()
    undone = Signal()
    interrupted = Signal(object)  # by what returns a script, to be played when the table is next at rest
    hastened = Signal()
    noted = Signal()
    discovered = Signal(str)  # the name of something that a player has brought about without moving

    def __init__(
        self, match: Match[object, ViewT], frame: TableFrame, privacy: Privacy, *, is_played: bool
    ) -> None:
        super().__init__(frame)
        self.frame = frame
        self.privacy = privacy
        self.services = frame.scene.services
        self.announce = self.services.narrator.announce
        self.after_break = False  # until a person has moved, or been reminded
        self.is_timed = False  # set by a game whose clock runs
        self.haste = 1.0  # while it is above 1, nobody waits for anybody
        self._match = match
        self._is_played = is_played
        self._cancel: Callable[[], object] | None = None
        frame.board.cancelled.connect(self._cancelled)

    @property
    def view(self) -> ViewT:
        """What the whole table sees."""
        return self._match.view()

    @property
    def events(self) -> Events:
        """What everybody at the screen has seen, which includes the secrets of a person who is alone."""
        people = [seat for seat in range(len(self.seats)) if self.is_human_controlled(seat)]
        is_alone = len(people) == 1 and self.is_own(people[0])
        return seen_by(people[0] if is_alone else None, self._match.events)

    @property
    def seats(self) -> Seats:
        return self._match.seats

    @property
    def notes(self) -> Notes:
        return self._match.notes

    @property
    def winners(self) -> tuple[int, ...]:
        return self._match.winners

    @property
    def mover(self) -> str:
        """The name of the player to move, for a sentence."""
        assert self._match.to_move is not None
        return self.name(self._match.to_move)

    def name(self, seat: int) -> str:
        return name_of(self.seats[seat])

    def is_human_controlled(self, seat: int | None) -> bool:
        """True if a person is there to act for the seat."""
        return self._is_played and seat is not None and self.seats[seat].is_person

    def is_own(self, seat: int) -> bool:
        """True if no computer has ever played the seat, so that its secrets are a person's."""
        return self.is_human_controlled(seat) and self._match.holders(seat) == {None}

    def who_can_undo(self, move: Move) -> int | None:
        """The seat of the person who has just made this move, if it can be taken back."""
        last = self._match.history[-1] if self._match.can_undo else None
        return last.seat if last and last.move == move and self.is_human_controlled(last.seat) else None

    def is_unaided(self, seat: int) -> bool:
        """True if the seat's result is a person's own, in a game that counts."""
        return (
            not self.notes.practice
            and not self._match.allows_hints(seat)
            and self._match.holders(seat) == {None}
        )

    def ask(
        self,
        sentence: str,
        spots: Sequence[Spot] = (),
        offers: Sequence[Offer] = (),
        *,
        cancel: Callable[[], object] | None = None,
        focus: Spot | None = None,
        is_told: bool = True,
    ) -> None:
        """Say who is to do what, and offer the ways to do it. Escape calls `cancel`."""
        self._cancel = cancel
        self.frame.present(sentence, spots, offers, focus, is_told=is_told)
        self.asked.emit()

    def show_status(self, sentence: str, spots: Sequence[Spot] = ()) -> None:
        """Say what is going on, with nothing to choose. It is not spoken, since the events are."""
        self.ask(sentence, spots, is_told=False)

    def caption(self, sentence: str) -> None:
        """Words to go with an animation. They are not spoken, since its event is once it has been shown."""
        if sentence and self._is_played:
            self.frame.prompt.present(sentence)

    def play(self, move: Move) -> None:
        self.moved.emit(move)

    def play_chance(self) -> None:
        """Roll or deal."""
        self.moved.emit(None)

    def restart_turn(self) -> None:
        self.restarted.emit()

    def undo(self) -> None:
        self.undone.emit()

    def look_back(self, seat: int, show: Callable[[Events], Script]) -> None:
        """Between two moves, let a person look again at what his seat has seen, with `privacy.look`."""
        if self.is_own(seat):
            self.interrupted.emit(lambda: show(self._match.sight(seat).events))

    def move_on(self) -> None:
        """Cut short whatever is being shown or waited for."""
        self.interrupted.emit(partial(iter, ()))

    def hasten(self, haste: float) -> None:
        if haste != self.haste:
            self.haste = haste
            self.hastened.emit()

    def end_break(self) -> None:
        """Saving dates the game afresh, so that coming straight back is no break."""
        self.after_break = False
        self.noted.emit()

    def note_marks(self, marks: dict[str, str]) -> None:
        self._match.note(marks=marks)
        self.noted.emit()

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        """Do something unasked, such as a forced move, after a beat."""
        self.frame.scene.animator.play(iter([self.frame.scene.heard_out(), Tween(seconds)]), then)

    def note_clock(self, clock: Clock, *, save: bool) -> None:
        self._match.note(clock=clock)
        if save:
            self.noted.emit()

    def _cancelled(self) -> None:
        (self._cancel or self.frame.scene.animator.hurry)()
