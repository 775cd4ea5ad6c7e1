"""Shows any position of a finished game on its table, and animates the moves from there."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.app.modes.replay.analysis import ReplayAnalysis, next_position, previous_position
from mdapp.app.modes.replay.chapters import Chapter
from mdapp.app.modes.replay.heading import ScrollHeading
from mdapp.app.modes.replay.labels import mark_moment
from mdapp.core.coach import Moment
from mdapp.ui.controller.controller import TableController
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.table.prompt import PromptAction

TURN_PAUSE_SECONDS, CHAPTER_PAUSE_SECONDS = 0.7, 4.0  # in which to read the sentence


class ReplayPlayback(QObject):
    state_changed = Signal()  # `position` or `is_playing` has changed
    retry_requested = Signal(Moment)

    def __init__(self, controller: TableController, analysis: ReplayAnalysis) -> None:
        super().__init__(controller)
        self.is_playing = self.shows_chances = False
        self.heading = ScrollHeading(controller.frame.prompt)
        self._controller, self._analysis, self._overlay = controller, analysis, analysis.overlay
        self._session, self._match = controller.session, controller.match
        self._moves = analysis.overlay.match.moves
        self.goal = 0  # the position at which the animation stops
        self._chapter: Chapter | None = None  # that is on the board

    @property
    def position(self) -> int:
        """The number of moves made, including the one that is being animated."""
        return len(self._match.history)

    def seek(self, count: int) -> None:
        self.is_playing, self.goal = False, self.position
        self._controller.presentation.skip()
        self.goal = min(max(count, 0), self._analysis.move_count)
        self._match.set_seats(self._overlay.match.seats_at(max(0, self.goal - 1)))
        self._session.seek(self.goal, self._moves[self.position : self.goal])

    def play_move_range(self, start: int, end: int, *, is_running: bool = False) -> None:
        self.seek(start)
        self.goal, self.is_playing = max(self.goal, end), is_running
        if self._session.is_idle:  # or else the table is paused, and goes on once it has come to rest
            self._play_next_move_if_due()

    def next_turn(self) -> None:
        """Animate the next turn. If one is still being animated, go straight on to the one after it."""
        start = self._target_position()
        if (end := next_position(self._analysis.stops, start)) is None:
            self.seek(start)
        else:
            self.play_move_range(start, end)

    def previous_turn(self) -> None:
        self.seek(previous_position(self._analysis.stops, self.position) or 0)

    def next_move(self) -> None:
        self.play_move_range(self.position, min(self.position + 1, self._analysis.move_count))

    def previous_move(self) -> None:
        self.seek(self.position - 1)

    def next_highlight(self) -> None:
        if (count := next_position(self._analysis.highlight_positions, self._target_position())) is not None:
            self.seek(count)

    def previous_highlight(self) -> None:
        count = previous_position(self._analysis.highlight_positions, self._target_position())
        if count is not None:
            self.seek(count)

    def toggle_play(self) -> None:
        """Play, from the start if the end has been reached; or pause once this move is over."""
        if self.is_playing:
            self.is_playing, self.goal = False, self.position
        else:
            end = self._analysis.move_count
            self.play_move_range(self.position % end, end, is_running=True)
        self.state_changed.emit()

    def on_position_reached(self) -> None:
        """Mark and describe the position on the board, and carry on if there are more moves to play."""
        overlay, count = self._overlay, self.position
        self.is_playing &= count < self._analysis.move_count
        overlay.clear_marks()
        overlay.mark_secrets(count)
        # A chapter that is only stepped away from isn't shown again.
        is_leaving = count < self.goal and not self.is_playing
        self._chapter = None if is_leaving else self._analysis.all_chapters.get(count)
        spots = overlay.accessible_items(
            count, self._controller.presenter.accessible_items(self._match.view())
        )
        if self._chapter:
            mark_moment(overlay, self._chapter.moment, [spot.area for spot in spots])
        sentence = self._chapter.sentence if self._chapter else self._show_last_move()
        title = self.show_title()
        self._controller.table.ask(sentence, spots, self._offers(), is_told=not title)
        if title:
            self._controller.table.announce(f"{title}\n{sentence}", kind=SpeechKind.PROMPT)
        self.state_changed.emit()
        if self.is_playing and (self._chapter or count in self._analysis.turn_boundaries):
            seconds = CHAPTER_PAUSE_SECONDS if self._chapter else TURN_PAUSE_SECONDS
            self._session.call_later(seconds, self._play_next_move_if_due)
        else:
            self._play_next_move_if_due()

    def show_title(self, count: int | None = None) -> str:
        """Head the scroll for a position, by default the one on the board, and return the title."""
        title = self._analysis.title_at(count or self.position, with_chances=self.shows_chances)
        title = self._chapter.title if self._chapter else title
        self.heading.show_title(title)
        return title

    def _offers(self) -> list[PromptAction]:
        if not (self._chapter and self._chapter.is_mistake):
            return []
        retry = partial(self.retry_requested.emit, self._chapter.moment)
        return [
            PromptAction(
                translate("Replay", "Try this turn again"), retry, primary=True, control=Control.NORTH
            )
        ]

    def _show_last_move(self) -> str:
        """Mark the move that led to this position, and return what there is to say of it."""
        count = self.position
        legend = self._overlay.mark_last_move(count) if count else ""
        result = self._controller.presenter.result_text().text if self._match.is_over else ""
        return join_sentences(self._analysis.commentary_at(count), legend, result)

    def _target_position(self) -> int:
        return self.position if self.is_playing else self.goal

    def _play_next_move_if_due(self) -> None:
        if self.position < self.goal:
            if (seats := self._overlay.match.seats_at(self.position)) != self._match.seats:
                self._match.set_seats(seats)
                self._controller.presentation.sync_views()
            if self._chapter:  # its marks would be out of date at once
                self._chapter = None
                self._overlay.clear_marks()
                self._overlay.mark_secrets(self.position)
            self._overlay.before_move_animation(self._moves[self.position])
            index = self._overlay.move_to_describe(self.position + 1)
            self.show_title(self.position + 1)
            self._controller.frame.prompt.set_content(self._overlay.describe_move(index))
            self._session.play(self._moves[self.position])
            self.state_changed.emit()
