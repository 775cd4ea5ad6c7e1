"""Shows any position of a finished game on its table, and animates the moves from there."""

from PySide6.QtCore import QObject, Signal

from mdapp.app.modes.replay.analysis import ReplayAnalysis, next_position, previous_position
from mdapp.app.modes.replay.heading import ScrollHeading
from mdapp.ui.controller.controller import TableController
from mdapp.ui.speech.narrator import SpeechKind

TURN_PAUSE_SECONDS = 0.7  # in which to read the sentence


class ReplayPlayback(QObject):
    state_changed = Signal()  # `position` or `is_playing` has changed

    def __init__(self, controller: TableController, analysis: ReplayAnalysis) -> None:
        super().__init__(controller)
        self.is_playing = self.shows_chances = False
        self.heading = ScrollHeading(controller.frame.prompt)
        self._controller, self._analysis, self._overlay = controller, analysis, analysis.overlay
        self._session, self._match = controller.session, controller.match
        self._moves = analysis.overlay.match.moves
        self.goal = 0  # the position at which the animation stops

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
        if (end := next_position(self._analysis.turn_boundaries, start)) is None:
            self.seek(start)
        else:
            self.play_move_range(start, end)

    def previous_turn(self) -> None:
        self.seek(previous_position(self._analysis.turn_boundaries, self.position) or 0)

    def next_move(self) -> None:
        self.play_move_range(self.position, min(self.position + 1, self._analysis.move_count))

    def previous_move(self) -> None:
        self.seek(self.position - 1)

    def replay_turn_up_to(self, count: int) -> None:
        self.play_move_range(previous_position(self._analysis.turn_boundaries, count) or 0, count)

    def next_highlight(self) -> None:
        if count := next_position(self._analysis.highlight_positions, self._target_position()):
            self.replay_turn_up_to(count)

    def previous_highlight(self) -> None:
        if count := previous_position(self._analysis.highlight_positions, self._target_position()):
            self.replay_turn_up_to(count)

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
        overlay.add_marks(count)
        for moment in self._analysis.moments:
            if moment.index == count - 1:
                overlay.highlight_moment(moment)
        sentence = self._analysis.commentary_at(count)
        if self._match.is_over:
            sentence = f"{sentence} {self._controller.presenter.result_text().text}"
        spots = self._controller.presenter.accessible_items(self._match.view())
        title = self.show_title(count)
        self._controller.table.ask(sentence, overlay.accessible_items(count, spots), is_told=not title)
        if title:
            self._controller.table.announce(f"{title}\n{sentence}", kind=SpeechKind.PROMPT)
        self.state_changed.emit()
        if self.is_playing and count in self._analysis.turn_boundaries:
            lingers = overlay.move_to_describe(count) + 1 in self._analysis.highlight_positions
            self._session.call_later(TURN_PAUSE_SECONDS * (4 if lingers else 1), self._play_next_move_if_due)
        else:
            self._play_next_move_if_due()

    def show_title(self, count: int) -> str:
        """Head the scroll for a position, and return the title."""
        title = self._analysis.title_at(count, with_chances=self.shows_chances)
        self.heading.show_title(title)
        return title

    def _target_position(self) -> int:
        return self.position if self.is_playing else self.goal

    def _play_next_move_if_due(self) -> None:
        if self.position < self.goal:
            if (seats := self._overlay.match.seats_at(self.position)) != self._match.seats:
                self._match.set_seats(seats)
                self._controller.presentation.sync_views()
            self._overlay.before_move_animation()
            index = self._overlay.move_to_describe(self.position + 1)
            self.show_title(self.position + 1)
            self._controller.frame.prompt.set_content(self._overlay.describe_move(index))
            self._session.play(self._moves[self.position])
            self.state_changed.emit()
