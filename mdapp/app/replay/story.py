"""What there is to say of a finished game: its turns, its moments and, as they arrive, its chances."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal

from mdapp.app.replay.portions import portion_after
from mdapp.core.review import Chances, turning_points
from mdapp.ui.text import translate
from mdapp.ui.thinker import Thinker
from mdapp.ui.truth import Moment, Truth


class Story(QObject):
    """A `count` is a place in the game: the number of moves made."""

    grew = Signal()

    def __init__(self, truth: Truth[Any, Any], parent: QObject) -> None:
        super().__init__(parent)
        history = truth.match.history
        self.truth = truth
        self.seats = truth.match.seats
        self.length = len(history)
        ends = (count for count, played in enumerate(history, 1) if truth.ends_turn(played))
        self.stops = sorted({0, *ends, self.length})  # between turns
        self.moments = truth.moments()
        self.chances: list[Chances] = []  # after each move, as far as they are known
        self.turning_points: list[Moment] = []

    def work_out(self, thinker: Thinker) -> None:
        """In the background. Closing the table cancels the thinker, and that is the end of it."""
        thinker.ask(
            partial(portion_after, self.truth.match, len(self.chances)), partial(self._receive, thinker)
        )

    @property
    def is_complete(self) -> bool:
        return len(self.chances) == self.length

    @property
    def highlights(self) -> list[int]:
        """The places just after each turning point and each moment."""
        return sorted({moment.index + 1 for moment in (*self.turning_points, *self.moments)})

    def chances_at(self, count: int) -> Chances | None:
        if count == 0:
            return (1 / len(self.seats),) * len(self.seats)
        return self.chances[count - 1] if count <= len(self.chances) else None

    def turn_of(self, count: int) -> int:
        """The turn that the latest move belongs to, counted from 1."""
        return bisect_left(self.stops, count)

    def whereabouts(self, count: int) -> str:
        if count == 0:
            return translate("Replay", "The start")
        words = translate("Replay", "Turn {turn} of {turns}")
        return words.format(turn=self.turn_of(count), turns=len(self.stops) - 1)

    def sentence(self, count: int) -> str:
        if count == 0:
            return translate("Replay", "Every secret is showing. Press Play, or drag along the timeline.")
        index = self.truth.subject(count)
        remarks = [moment.sentence for moment in self.moments if moment.index == index]
        return " ".join(remarks) or self.truth.tell(index)

    def swing(self, index: int) -> tuple[int, float, float]:
        """The seat whose chance a move changed most, the mover if it is a tie, with before and after."""
        before, after = self.chances[index - 1], self.chances[index]
        mover = self.truth.match.history[index].seat
        seat = max(range(len(after)), key=lambda at: (round(abs(after[at] - before[at]), 3), at == mover))
        return seat, before[seat], after[seat]

    def _receive(self, thinker: Thinker, portion: list[Chances]) -> None:
        self.chances += portion
        if self.is_complete:
            self.turning_points = [Moment(at, self.truth.tell(at)) for at in turning_points(self.chances)]
        else:
            self.work_out(thinker)
        self.grew.emit()


def following(places: Sequence[int], count: int) -> int | None:
    index = bisect_right(places, count)
    return places[index] if index < len(places) else None


def preceding(places: Sequence[int], count: int) -> int | None:
    index = bisect_left(places, count)
    return places[index - 1] if index else None


def percent(chance: float) -> str:
    """Only a certainty is rounded to none or all."""
    whole = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return translate("Replay", "{number}%").format(number=QLocale().toString(whole))
