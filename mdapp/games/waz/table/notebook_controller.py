"""Keeps the notebook and the players' own marks up to date, and shows the clues once after a break."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from mdapp.games.waz.notes import CROSS, STAR, NotebookEntry, current_round_entries
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.table import layout, spots, words
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.scene.items import discard_items
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.label import SpeechBubble

_NEXT_MARK = {"": STAR, STAR: CROSS}


class NotebookController:
    """Keeps the on-board notebook of clues up to date, and lets players mark witches in it."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene
        self.wrong_guesses_label = SpeechBubble()  # the guesses, which have no place on the circle
        table.frame.add_beside_prompt(self.wrong_guesses_label)

    def update_notebook(self, view: View) -> None:
        if view.phase is RoundPhase.CHOOSE and self._table.metadata.marks:
            self._table.update_metadata(marks={})
        self._display_entries(current_round_entries(self._table.events) if view.options.notebook else [])

    def with_notebook_spot(self, places: list[Spot]) -> list[Spot]:
        """Return the spots, plus one that describes the notebook to a screen reader."""
        entries = current_round_entries(self._table.events) if self._table.view.options.notebook else []
        return [*places, Spot(words.notebook_text(entries), layout.CAULDRON_AREA)] if entries else places

    def make_witches_markable(self, places: Sequence[Spot], then: Callable[[int], None]) -> list[Spot]:
        """Return the spots, changed so that a press marks a witch and then calls `then` with her."""
        markable = list(places)
        for witch in WITCHES:
            name = self._witch_name_with_mark(places[witch], witch)
            act = partial(self._cycle_witch_mark, witch, then)
            markable[witch] = replace(places[witch], name=name, act=act, refusal="", glow=QRectF())
        return markable

    def clue_recap_actions(self) -> list[PromptAction]:
        """Return the button that shows the round's clues once after a break, if it applies."""
        table = self._table
        if not table.is_after_break or table.view.options.notebook or not current_round_entries(table.events):
            return []
        show = partial(table.play_interlude, self._show_clue_recap)
        return [PromptAction(translate("WazTable", "Show all clues once"), show, icon="home/history")]

    def _show_clue_recap(self) -> Script:
        table, entries, gate = self._table, current_round_entries(self._table.events), Gate()
        done = partial(self._scene.animator.open_gate, gate)
        table.end_break()
        discard_items(self._scene.clue_items)
        self._display_entries(entries)
        text = translate("WazTable", "Beads mean WAZ. Crosses mean no WAZ.")
        clues = Spot(words.notebook_text(entries), layout.CAULDRON_AREA)
        button = PromptAction(translate("Curtain", "Done"), done, primary=True)
        table.ask(text, [*spots.read_only_spots(table.view), clues], [button], cancel=done)
        table.announce(clues.name, "")  # not aloud, as it may hold private answers
        yield gate

    def _display_entries(self, entries: list[NotebookEntry]) -> None:
        self._scene.notebook.show_entries(entries, self._table.metadata.marks)
        self.wrong_guesses_label.setText(words.wrong_guesses_text(entries))
        self.wrong_guesses_label.setVisible(bool(self.wrong_guesses_label.text()))

    def _witch_name_with_mark(self, spot: Spot, witch: int) -> str:
        names = {
            STAR: translate("WazTable", "{witch}, marked with a star"),
            CROSS: translate("WazTable", "{witch}, marked with a cross"),
        }
        return names.get(self._table.metadata.marks.get(str(witch), ""), "{witch}").format(witch=spot.name)

    def _cycle_witch_mark(self, witch: int, then: Callable[[int], None]) -> None:
        marks = dict(self._table.metadata.marks)
        if mark := _NEXT_MARK.get(marks.pop(str(witch), "")):
            marks[str(witch)] = mark
        self._table.update_metadata(marks=marks)
        self._scene.play_sound("card", 0.5, 1.4)
        self.update_notebook(self._table.view)
        then(witch)
