"""Shows any place of a finished game on its table, and acts out the moves from there."""

from PySide6.QtCore import QObject, Signal

from mdapp.app.modes.replay.story import Story, following, preceding
from mdapp.ui.controller.controller import TableController

BETWEEN_TURNS = 0.7  # seconds in which to read the sentence


class Projector(QObject):
    moved = Signal()  # `count` or `is_running` has changed

    def __init__(self, controller: TableController, story: Story) -> None:
        super().__init__(controller)
        self.is_running = False
        self._controller, self._story, self._overlay = controller, story, story.overlay
        self._session, self._match, self._moves = (
            controller.session,
            controller.match,
            story.overlay.match.moves,
        )
        self.goal = 0  # where the acting stops

    @property
    def count(self) -> int:
        """The moves made, with the one that is being acted out."""
        return len(self._match.history)

    def seek(self, count: int) -> None:
        self.is_running, self.goal = False, self.count
        self._controller.presentation.skip()
        self.goal = min(max(count, 0), self._story.length)
        self._session.seek(self.goal, self._moves[self.count : self.goal])

    def act_out(self, start: int, end: int, *, is_running: bool = False) -> None:
        self.seek(start)
        self.goal, self.is_running = max(self.goal, end), is_running
        if self._session.is_idle:  # or else the table is paused, and goes on once it has come to rest
            self._go_on()

    def next_turn(self) -> None:
        """Pressed again before the turn has been acted out, it goes straight on to the one after."""
        start = self._heading_for()
        if (end := following(self._story.stops, start)) is None:
            self.seek(start)
        else:
            self.act_out(start, end)

    def previous_turn(self) -> None:
        self.seek(preceding(self._story.stops, self.count) or 0)

    def next_move(self) -> None:
        self.act_out(self.count, min(self.count + 1, self._story.length))

    def previous_move(self) -> None:
        self.seek(self.count - 1)

    def revisit(self, count: int) -> None:
        """Act out the turn that leads up to a place."""
        self.act_out(preceding(self._story.stops, count) or 0, count)

    def next_highlight(self) -> None:
        if count := following(self._story.highlights, self._heading_for()):
            self.revisit(count)

    def previous_highlight(self) -> None:
        if count := preceding(self._story.highlights, self._heading_for()):
            self.revisit(count)

    def toggle(self) -> None:
        """Play, from the start if the end has been reached; or pause once this move is over."""
        if self.is_running:
            self.is_running, self.goal = False, self.count
        else:
            self.act_out(self.count % self._story.length, self._story.length, is_running=True)
        self.moved.emit()

    def come_to_rest(self) -> None:
        """Mark and describe the place that the table has reached, and go on from it if that is wanted."""
        overlay, count = self._overlay, self.count
        self.is_running &= count < self._story.length
        overlay.unmark()
        overlay.mark(count)
        for moment in self._story.moments:
            if moment.index == count - 1:
                overlay.point_out(moment)
        sentence = self._story.sentence(count)
        if self._match.is_over:
            sentence = f"{sentence} {self._controller.presenter.result_text().text}"
        spots = self._controller.presenter.accessible_items(self._match.view())
        self._controller.table.ask(sentence, overlay.accessible_items(count, spots))
        self.moved.emit()
        if self.is_running and count in self._story.stops:
            lingers = overlay.subject(count) + 1 in self._story.highlights
            self._session.call_later(BETWEEN_TURNS * (4 if lingers else 1), self._go_on)
        else:
            self._go_on()

    def _heading_for(self) -> int:
        return self.count if self.is_running else self.goal

    def _go_on(self) -> None:
        if self.count < self.goal:
            self._overlay.make_way()
            self._controller.frame.prompt.present(
                self._overlay.describe(self._overlay.subject(self.count + 1))
            )
            self._session.play(self._moves[self.count])
            self.moved.emit()
