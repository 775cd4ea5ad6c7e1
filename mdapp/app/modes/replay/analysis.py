"""The analysis of a finished game: its turns and, as they arrive, its win chances and its chapters."""

import secrets
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLocale, QObject, Signal

from mdapp.app.modes.replay.chapters import Chapter, find_chapters, no_mistakes_text, pick_for_garland
from mdapp.app.modes.replay.worker_tasks import Batch, next_batch
from mdapp.core.coach import Moment
from mdapp.core.match import Match, PlayedMove
from mdapp.core.review import Chances
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import handover_text, translate
from mdapp.ui.scene.scene import TableScene


@dataclass
class _Findings:
    """What the worker has found so far in a match that ended with this move."""

    last: PlayedMove[object]
    key: str = field(default_factory=secrets.token_hex)
    chances: list[Chances] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)


# So that a page which is built again, as on coming back from a try, has its chapters at once.
_findings = WeakKeyDictionary[Match, _Findings]()


class ReplayAnalysis(QObject):
    """The turns, chapters and win chances of a finished game. A `count` is a position: the moves made."""

    progressed = Signal()
    completed = Signal()

    def __init__(self, overlay: ReplayOverlay[object, object, TableScene[object]], parent: QObject) -> None:
        super().__init__(parent)
        match = overlay.match
        history, ends_turn = match.history, match.rules.ends_turn
        self.overlay = overlay
        self.seats = match.seats
        self.team = match.team
        self.move_count = len(history)
        ends = (count for count, played in enumerate(history, 1) if ends_turn(played.move, played.events))
        self.turn_boundaries = sorted({0, *ends, self.move_count})
        if match not in _findings or _findings[match].last is not history[-1]:
            _findings[match] = _Findings(history[-1])
        self._found = _findings[match]
        self.chances = self._found.chances  # after each move, as far as they are known
        self.all_chapters: dict[int, Chapter] = {}  # by position
        self.chapters: list[Chapter] = []  # those on the garland
        self.is_complete = False

    def start_analysis(self, worker: BotWorker) -> None:
        """Review the game in the background. Closing the table cancels the worker, which ends that."""
        self._on_batch_received(worker, [])

    @property
    def highlight_positions(self) -> list[int]:
        return sorted(self.all_chapters)

    @property
    def stops(self) -> list[int]:
        """The positions at which stepping by turns comes to rest. A chapter may lie within a turn."""
        return sorted({*self.turn_boundaries, *self.all_chapters})

    def title_at(self, count: int, *, with_chances: bool) -> str:
        """Return what heads a position's sentence, unless it's a chapter. Mostly that is nothing."""
        if not self.is_complete and (with_chances or count == 0):
            return translate("Replay", "Looking through the game…")
        if count == 0 and (news := no_mistakes_text(self.overlay.match, list(self.all_chapters.values()))):
            return news
        return self.turn_label_at(count) if with_chances else ""

    def win_chances_at(self, count: int) -> Chances | None:
        if count == 0 and not self.team:
            return (1 / len(self.seats),) * len(self.seats)
        count = max(1, count)  # a team's chance is not known before the first move
        return self.chances[count - 1] if count <= len(self.chances) else None

    def turn_number_at(self, count: int) -> int:
        """Return the number of the turn that a position's latest move belongs to, counted from 1."""
        return bisect_left(self.turn_boundaries, count)

    def turn_label_at(self, count: int) -> str:
        if count == 0:
            #: The beginning of the game.
            return translate("Replay", "The start")
        words = translate("Replay", "Turn {turn} of {turns}")
        return words.format(turn=self.turn_number_at(count), turns=len(self.turn_boundaries) - 1)

    def commentary_at(self, count: int) -> str:
        if count == 0:
            return translate("Replay", "Press Play, or pick a moment below.")
        told = self.overlay.describe_move(self.overlay.move_to_describe(count))
        return join_sentences(*self._handovers_at(count), told)

    def _handovers_at(self, count: int) -> Iterator[str]:
        """Say who has come or gone since the turn before a position's own."""
        start, seats_at = self.turn_boundaries[self.turn_number_at(count) - 1], self.overlay.match.seats_at
        return map(handover_text, seats_at(max(0, start - 1)), seats_at(count - 1))

    def _on_batch_received(self, worker: BotWorker, batch: Batch) -> None:
        match, found = self.overlay.match, self._found
        found.chances += (chances for chances, _ in batch)
        found.moments += (moment for _, moment in batch if moment)
        if len(found.chances) < self.move_count:
            task = partial(next_batch, found.key, len(found.chances), None if batch else match)
            worker.ask(task, partial(self._on_batch_received, worker))
            self.progressed.emit()
            return
        ranked = find_chapters(match, found.moments)
        self.all_chapters = {chapter.position: chapter for chapter in ranked}
        self.chapters, self.is_complete = pick_for_garland(ranked), True
        self.progressed.emit()
        self.completed.emit()


def next_position(positions: Sequence[int], count: int) -> int | None:
    return min((position for position in positions if position > count), default=None)


def previous_position(positions: Sequence[int], count: int) -> int | None:
    return max((position for position in positions if position < count), default=None)


def format_percent(chance: float) -> str:
    """Format a chance as a percentage. Only a certainty is rounded to 0% or 100%."""
    whole = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    #: A chance of winning.
    return translate("Replay", "{number}%").format(number=QLocale().toString(whole))
