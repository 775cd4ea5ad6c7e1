"""What there is to say of a finished game: its turns, its moments and, as they arrive, its chances."""

import pickle
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLocale, QObject, Signal

from mdapp.app.modes.replay.portions import is_as_hinted, portion_after
from mdapp.core.review import Chances, turning_points
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.contract.replay import Moment, ReplayOverlay
from mdapp.ui.i18n.text import name_of, translate, winners_in_words
from mdapp.ui.scene.scene import TableScene

CHAPTERS = 5
MAX_MOMENTS = 100  # the latest: each gets a card, and a slip is judged by going over the game up to it


@dataclass(frozen=True)
class Chapter:
    """One of the few moments that tell the game."""

    moment: Moment
    seat: int  # whom it is about
    title: str


class Story(QObject):
    """A `count` is a place in the game: the number of moves made."""

    grew = Signal()
    told = Signal()  # it is complete

    def __init__(self, overlay: ReplayOverlay[object, object, TableScene[object]], parent: QObject) -> None:
        super().__init__(parent)
        history, ends_turn = overlay.match.history, overlay.match.rules.ends_turn
        self.overlay = overlay
        self.seats = overlay.match.seats
        self.length = len(history)
        ends = (count for count, played in enumerate(history, 1) if ends_turn(played.move, played.events))
        self.stops = sorted({0, *ends, self.length})  # between turns
        self._found = overlay.moments()[-MAX_MOMENTS:]
        self._pickled = pickle.dumps(overlay.match)
        self._hinted: dict[int, bool] = {}  # by index, for the moves that might be blamed
        self.moments = [moment for moment in self._found if not moment.blames]
        self.chapters: list[Chapter] = []
        self.chances: list[Chances] = []  # after each move, as far as they are known
        self.turning_points: list[Moment] = []
        self.is_complete = False

    def work_out(self, worker: BotWorker) -> None:
        """In the background. Closing the table cancels the worker, and that is the end of it."""
        worker.ask(partial(portion_after, self._pickled, len(self.chances)), partial(self._receive, worker))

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
            return translate("Replay", "Pick a moment of the story, or press Play.")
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
        if len(self.chances) < self.length:
            self.work_out(worker)
            self.grew.emit()
            return
        self.turning_points = [
            Moment(at, self.overlay.describe(at), blames=self._gainer(at) != self._mover(at))
            for at in turning_points(self.chances)
        ]
        self._ask_about_blame(worker)

    def _ask_about_blame(self, worker: BotWorker) -> None:
        def answered(index: int, is_hinted: bool) -> None:
            self._hinted[index] = is_hinted
            self._ask_about_blame(worker)

        blamed = (moment.index for moment in (*self._found, *self.turning_points) if moment.blames)
        if (index := next((index for index in blamed if index not in self._hinted), None)) is not None:
            worker.ask(partial(is_as_hinted, self._pickled, index), partial(answered, index))
            return
        self.moments = [moment for moment in self._found if not self._hinted.get(moment.index)]
        self.chapters, self.is_complete = self._tell(), True
        self.grew.emit()
        self.told.emit()

    def _tell(self) -> list[Chapter]:
        """The end, the turning points and the latest moments: a few, and no two of one turn."""
        last = self.overlay.subject(self.length)
        winners = self.overlay.match.winners
        words = self.overlay.describe(last)
        if len(self.seats) > 1 and self._mover(last) not in winners:
            words = f"{words} {winners_in_words([self.seats[seat] for seat in winners])}"
        chapters = [Chapter(Moment(last, words), next(iter(winners), 0), translate("Replay", "The end"))]
        own = [
            Chapter(moment, self._mover(moment.index), self.overlay.heading())
            for moment in self.moments[::-1]
        ]
        chapters += own[:1]
        for point in self.turning_points:
            if not self._hinted.get(point.index):
                seat = self._gainer(point.index)
                title = translate("Replay", "Good news for {name}").format(name=name_of(self.seats[seat], 12))
                chapters.append(Chapter(point, seat, title))
        by_turn: dict[int, Chapter] = {}
        for chapter in chapters + own:
            if len(by_turn) < CHAPTERS:
                by_turn.setdefault(self.turn_of(chapter.moment.index + 1), chapter)
        return [by_turn[turn] for turn in sorted(by_turn)]

    def _mover(self, index: int) -> int:
        return self.overlay.match.history[index].seat

    def _gainer(self, index: int) -> int:
        before, after = self.chances[index - 1], self.chances[index]
        return max(range(len(after)), key=lambda seat: after[seat] - before[seat])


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
