"""What there is to say of a finished game: its turns, its moments and, as they arrive, its chances."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale, QObject, Signal

from mdapp.app.modes.replay.portions import portion_after
from mdapp.core.review import Chances, turning_points
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.contract.replay import Moment, ReplayOverlay
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.scene import TableScene


class Story(QObject):
    """A `count` is a place in the game: the number of moves made."""

    grew = Signal()

    def __init__(self, overlay: ReplayOverlay[object, object, TableScene[object]], parent: QObject) -> None:
        super().__init__(parent)
        history = overlay.match.history
        self.overlay = overlay
        self.seats = overlay.match.seats
        self.length = len(history)
        ends = (count for count, played in enumerate(history, 1) if overlay.ends_turn(played))
        self.stops = sorted({0, *ends, self.length})  # between turns
        self.moments = overlay.moments()
        self.chances: list[Chances] = []  # after each move, as far as they are known
        self.turning_points: list[Moment] = []

    def work_out(self, worker: BotWorker) -> None:
        """In the background. Closing the table cancels the worker, and that is the end of it."""
        worker.ask(
            partial(portion_after, self.overlay.match, len(self.chances)), partial(self._receive, worker)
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
        index = self.overlay.subject(count)
        remarks = [moment.sentence for moment in self.moments if moment.index == index]
        return " ".join(remarks) or self.overlay.describe(index)

    def swing(self, index: int) -> tuple[int, float, float]:
        """The seat whose chance a move changed most, the mover if it is a tie, with before and after."""
        before, after = self.chances[index - 1], self.chances[index]
        mover = self.overlay.match.history[index].seat
        seat = max(range(len(after)), key=lambda at: (round(abs(after[at] - before[at]), 3), at == mover))
        return seat, before[seat], after[seat]

    def _receive(self, worker: BotWorker, portion: list[Chances]) -> None:
        self.chances += portion
        if self.is_complete:
            self.turning_points = [
                Moment(at, self.overlay.describe(at)) for at in turning_points(self.chances)
            ]
        else:
            self.work_out(worker)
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
