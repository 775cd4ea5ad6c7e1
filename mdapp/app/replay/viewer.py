"""Puts a finished game on its table, and the replay's own controls round it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout

from mdapp.app import dialogs
from mdapp.app.replay.commentary import Commentary
from mdapp.app.replay.controls import Controls
from mdapp.app.replay.projector import Projector
from mdapp.app.replay.story import Story
from mdapp.core.match import Match, Notes
from mdapp.ui.text import translate
from mdapp.ui.truth import truth_of
from mdapp.ui.widgets import Button

if TYPE_CHECKING:
    from mdapp.app.window import Window


def open_viewer(window: "Window", match: Match[Any]) -> None:
    """An unfinished game is refused: looking back at it would be taking notes."""
    if match.is_over:
        window.when_safe(partial(Viewer, window, match))
    else:
        words = translate("Replay", "This game is not over yet. Looking back now would be taking notes.")
        dialogs.tell(window, words)


class Viewer(QObject):
    """It lives as long as its table. The sitting keeps the whole match, so Save As saves all of it."""

    def __init__(self, window: "Window", match: Match[Any]) -> None:
        table = window.play.seat(match, None).table
        super().__init__(table)
        table.spectating = True
        self._window, self._table = window, table
        self.story = Story(truth_of(match, table.scene), self)
        self.projector = Projector(table, self.story)
        self.controls = Controls(self.story, self.projector)
        self.commentary = Commentary(self.story)
        self._play_on = Button(translate("Replay", "Play on from here"), self.play_on, "tool")
        self._play_on.setToolTip(translate("Replay", "A new game, which does not count in the statistics."))
        self._furnish_panel()
        table.page.add_strip(self.controls)
        table.page.setFocusProxy(self.controls.timeline)
        self.controls.take_keys(table.page)
        self.controls.timeline.setFocus()
        self.commentary.chosen.connect(self._revisit)
        self.projector.moved.connect(self._follow)
        self.story.grew.connect(self._follow)
        self.projector.seek(0)
        self.story.work_out(window.room.thinker)

    def play_on(self) -> None:
        truth, count = self.story.truth, self.projector.count
        match = truth.match.up_to(count)
        match.notes = Notes(practice=True, hints=match.notes.hints, clock=truth.clock_at(count))
        self._window.play.start(match)

    def _furnish_panel(self) -> None:
        """Nothing can be undone or handed over here, so the panel of a game in play gives way."""
        panel = self._table.page.panel
        for part in (*panel.cards, *panel.findChildren(Button)):
            part.hide()
        panel.above.addWidget(self.commentary)
        layout = panel.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(layout.count() - 1, self._play_on)
        for text, act in (
            (translate("Setup", "Rules"), self._window.show_rules),
            (translate("Window", "Home"), self._window.go_home),
        ):
            panel.add_tool(text).act = act

    def _revisit(self, count: int) -> None:
        self.controls.timeline.setFocus()
        self.projector.revisit(count)

    def _follow(self) -> None:
        table = self._table
        self.commentary.show_place(self.projector.count, table.standings(table.view), table.match.to_move)
        self._play_on.setEnabled(not table.match.is_over)
