"""Shows any place of a finished game on its table, and acts out the moves from there."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from mdapp.app.replay.story import Story, following, preceding
from mdapp.ui.director import Script, Tween
from mdapp.ui.table import Table

BETWEEN_TURNS = 0.7  # seconds in which to read the sentence


class Projector(QObject):
    moved = Signal()  # `count` or `is_running` has changed

    def __init__(self, table: Table[Any, Any], story: Story) -> None:
        super().__init__(table)
        self.count = 0  # moves made, with the one that is being acted out
        self.is_running = False
        self._table, self._story, self._truth = table, story, story.truth
        self._goal = 0  # where the acting stops

    def seek(self, count: int) -> None:
        self._cut()
        self.count = self._goal = min(max(count, 0), self._story.length)
        self._rest()

    def act_out(self, start: int, end: int) -> None:
        self.seek(start)
        self._goal = end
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
            self.is_running, self._goal = False, self.count
        else:
            self.seek(self.count % self._story.length)
            self.is_running, self._goal = True, self._story.length
            self._go_on()
        self.moved.emit()

    def _heading_for(self) -> int:
        return self.count if self.is_running else self._goal

    def _cut(self) -> None:
        """An animation is finished and not dropped, so that it clears up after itself."""
        self.is_running, self._goal = False, self.count
        self._table.director.finish()

    def _go_on(self) -> None:
        if self.count < self._goal:
            self._table.director.play(self._act(), self._acted)

    def _act(self) -> Script:
        """Not by `Table.play`, which would stop the thinker and work the move out again."""
        table, index = self._table, self.count
        self.count += 1
        self._truth.make_way()
        table.match = self._truth.unveiled(self.count)
        table.page.prompt.tell(self._truth.tell(self._truth.subject(self.count)))
        self.moved.emit()
        yield from table.perform_all(self._truth.match.history[index].events)

    def _acted(self) -> None:
        self.is_running &= self.count < self._story.length
        self._rest()
        if self.is_running and self.count in self._story.stops:
            lingers = self._truth.subject(self.count) + 1 in self._story.highlights
            self._table.director.play(iter([Tween(BETWEEN_TURNS * (4 if lingers else 1))]), self._go_on)
        else:
            self._go_on()

    def _rest(self) -> None:
        table, truth = self._table, self._truth
        truth.unmark()
        table.match = truth.unveiled(self.count)
        table.rest()
        truth.mark(self.count)
        sentence = self._story.sentence(self.count)
        if table.match.is_over:
            sentence = f"{sentence} {table.verdict()}"
        table.ask(sentence, truth.survey(self.count, table.survey(table.view)))
        self.moved.emit()
