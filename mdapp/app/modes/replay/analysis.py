"""The analysis of a finished game: its turns, its notable moments and, as they arrive, its win chances."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLocale, QObject, Signal

from mdapp.app.modes.replay.worker_tasks import PackedMatch, is_hint_move, next_chances_batch
from mdapp.core.phrases import phrase
from mdapp.core.review import Chances, could_be_good_news, turning_points
from mdapp.core.seats import Seat
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.contract.replay import KeyMoment, ReplayOverlay
from mdapp.ui.i18n.text import display_name, handover_text, tr_phrase, translate, winners_text
from mdapp.ui.scene.scene import TableScene

MAX_CHAPTERS = 5
MAX_MOMENTS = 30  # the latest: the rope has room for no more, and a slip is judged by all the game before it
TEAMWORK, SETBACK = phrase("Replay", "Good news for the team"), phrase("Replay", "A setback")


@dataclass(frozen=True)
class Chapter:
    """One of the few key moments that sum up a replayed game."""

    moment: KeyMoment
    seat: int  # whom it is about
    title: str


class ReplayAnalysis(QObject):
    """The turns, moments and win chances of a finished game. A `count` is a position: the moves made."""

    progressed = Signal()
    completed = Signal()

    def __init__(self, overlay: ReplayOverlay[object, object, TableScene[object]], parent: QObject) -> None:
        super().__init__(parent)
        history, ends_turn = overlay.match.history, overlay.match.rules.ends_turn
        self.overlay = overlay
        self.seats = overlay.match.seats
        self.team = overlay.match.team
        self.move_count = len(history)
        ends = (count for count, played in enumerate(history, 1) if ends_turn(played.move, played.events))
        self.turn_boundaries = sorted({0, *ends, self.move_count})
        self._found = overlay.key_moments()[-MAX_MOMENTS:]
        self._packed = PackedMatch(overlay.match)
        self._hinted: dict[int, bool] = {}  # by index, for the moves that might be blamed
        self.moments = [moment for moment in self._found if not moment.is_mistake]
        self.chapters: list[Chapter] = []
        self.chances: list[Chances] = []  # after each move, as far as they are known
        self.turning_points: list[KeyMoment] = []
        self.is_complete = False

    def start_analysis(self, worker: BotWorker) -> None:
        """Work out the win chances in the background. Closing the table cancels the worker, which ends it."""
        task = partial(next_chances_batch, self._packed, len(self.chances))
        worker.ask(task, partial(self._on_chances_received, worker))

    @property
    def highlight_positions(self) -> list[int]:
        """The positions just after each chapter, turning point and notable moment."""
        told = (chapter.moment for chapter in self.chapters)
        return sorted({moment.index + 1 for moment in (*told, *self.turning_points, *self.moments)})

    def chapter_at(self, count: int) -> Chapter | None:
        return next((chapter for chapter in self.chapters if self._is_shown(chapter.moment, count)), None)

    def title_at(self, count: int, *, with_chances: bool) -> str:
        """Return what heads a position's sentence, which for an ordinary move in the story is nothing."""
        if not self.is_complete and (with_chances or count == 0):
            return translate("Replay", "Looking through the game…")
        for point in self.turning_points if with_chances else ():
            if self._is_shown(point, count):
                return self._describe_swing(point.index)
        if chapter := self.chapter_at(count):
            return chapter.title
        if any(self._is_shown(moment, count) for moment in self.moments):
            return self.overlay.moments_title()
        return self.turn_label_at(count) if with_chances else ""

    def win_chances_at(self, count: int) -> Chances | None:
        if count == 0 and not self.team:
            return (1 / len(self.seats),) * len(self.seats)
        count = max(1, count)  # a team's chance is not known before the first move
        return self.chances[count - 1] if count <= len(self.chances) else None

    def holder_at(self, seat: int, index: int) -> Seat:
        """Return whoever held a seat at the move with this index."""
        return self.overlay.match.seats_at(index)[seat]

    def turn_number_at(self, count: int) -> int:
        """Return the number of the turn that a position's latest move belongs to, counted from 1."""
        return bisect_left(self.turn_boundaries, count)

    def turn_label_at(self, count: int) -> str:
        if count == 0:
            return translate("Replay", "The start")
        words = translate("Replay", "Turn {turn} of {turns}")
        return words.format(turn=self.turn_number_at(count), turns=len(self.turn_boundaries) - 1)

    def commentary_at(self, count: int) -> str:
        if count == 0:
            return translate("Replay", "Pick a moment of the story, or press Play.")
        index = self.overlay.move_to_describe(count)
        remarks = [moment.sentence for moment in self.moments if moment.index == index]
        return " ".join(
            filter(None, (*self._handovers_at(count), *(remarks or [self.overlay.describe_move(index)])))
        )

    def _handovers_at(self, count: int) -> Iterator[str]:
        """Say who has come or gone since the turn before a position's own."""
        start, seats_at = self.turn_boundaries[self.turn_number_at(count) - 1], self.overlay.match.seats_at
        return map(handover_text, seats_at(max(0, start - 1)), seats_at(count - 1))

    def _is_shown(self, moment: KeyMoment, count: int) -> bool:
        return count > 0 and moment.index in (count - 1, self.overlay.move_to_describe(count))

    def _describe_swing(self, index: int) -> str:
        """Say whose chance a move changed most (the mover's, in a tie), and by how much."""
        before, after = self.chances[index - 1], self.chances[index]
        if self.team:
            then, now = (format_percent(each[self.team[0]]) for each in (before, after))
            return translate("Replay", "{before} → {after} for the team").format(before=then, after=now)
        mover = self._seat_that_moved(index)
        seat = max(range(len(after)), key=lambda at: (round(abs(after[at] - before[at]), 3), at == mover))
        return translate("Replay", "{before} → {after} for {name}").format(
            before=format_percent(before[seat]),
            after=format_percent(after[seat]),
            name=display_name(self.holder_at(seat, index), 12),
        )

    def _on_chances_received(self, worker: BotWorker, batch: list[Chances]) -> None:
        self.chances += batch
        if len(self.chances) < self.move_count:
            self.start_analysis(worker)
            self.progressed.emit()
            return
        for index in turning_points(self.chances):
            before, after = self.chances[index - 1], self.chances[index]
            is_mistake = self._seat_that_gained_most(index) != self._seat_that_moved(index)
            if self.team:
                is_mistake = after[self.team[0]] < before[self.team[0]]
            sentence = self.overlay.describe_move(index)
            self.turning_points.append(KeyMoment(index, sentence, is_mistake=is_mistake))
        self._check_blamed_moves(worker)

    def _check_blamed_moves(self, worker: BotWorker) -> None:
        """Ask the worker whether a hint could have given each blamed move, then complete the analysis."""

        def answered(index: int, is_hinted: bool) -> None:
            self._hinted[index] = is_hinted
            self._check_blamed_moves(worker)

        blamed = (moment.index for moment in (*self._found, *self.turning_points) if moment.is_mistake)
        if (index := next((index for index in blamed if index not in self._hinted), None)) is not None:
            worker.ask(partial(is_hint_move, self._packed, index), partial(answered, index))
            return
        self.moments = [moment for moment in self._found if not self._hinted.get(moment.index)]
        self.chapters, self.is_complete = self._pick_chapters(), True
        self.progressed.emit()
        self.completed.emit()

    def _pick_chapters(self) -> list[Chapter]:
        """Pick a few chapters from the end, the turning points and the latest moments, one to a turn."""
        last = self.overlay.move_to_describe(self.move_count)
        winners = self.overlay.match.winners
        words = self.overlay.describe_move(last)
        if len(self.seats) > 1 and not self.team and self._seat_that_moved(last) not in winners:
            words = f"{words} {winners_text([self.overlay.match.credited_seats[seat] for seat in winners])}"
        chapters = [
            Chapter(KeyMoment(last, words), (*winners, *self.team, 0)[0], translate("Replay", "The end"))
        ]
        own = [
            Chapter(moment, self._seat_that_moved(moment.index), self.overlay.moments_title())
            for moment in self.moments[::-1]
        ]
        chapters += own[:1]
        for point in self.turning_points:
            seat = self._seat_that_gained_most(point.index)
            if self.team:
                if not self._hinted.get(point.index):
                    title = SETBACK if point.is_mistake else TEAMWORK
                    chapters.append(Chapter(point, self._seat_that_moved(point.index), tr_phrase(title)))
            elif not self._hinted.get(point.index) and could_be_good_news(
                self.overlay.match, point.index, seat
            ):
                name = display_name(self.holder_at(seat, point.index), 12)
                chapters.append(
                    Chapter(point, seat, translate("Replay", "Good news for {name}").format(name=name))
                )
        by_turn: dict[int, Chapter] = {}
        for chapter in chapters + own:
            if len(by_turn) < MAX_CHAPTERS:
                by_turn.setdefault(self.turn_number_at(chapter.moment.index + 1), chapter)
        return [by_turn[turn] for turn in sorted(by_turn)]

    def _seat_that_moved(self, index: int) -> int:
        return self.overlay.match.history[index].seat

    def _seat_that_gained_most(self, index: int) -> int:
        before, after = self.chances[index - 1], self.chances[index]
        return max(range(len(after)), key=lambda seat: after[seat] - before[seat])


def next_position(positions: Sequence[int], count: int) -> int | None:
    return min((position for position in positions if position > count), default=None)


def previous_position(positions: Sequence[int], count: int) -> int | None:
    return max((position for position in positions if position < count), default=None)


def format_percent(chance: float) -> str:
    """Format a chance as a percentage. Only a certainty is rounded to 0% or 100%."""
    whole = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return translate("Replay", "{number}%").format(number=QLocale().toString(whole))
