"""Keeps the notebook on the table, with the players' own marks, and reads it out once after a break."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from mdapp.games.waz.notes import CROSS, STAR, Entry, entries_of
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.table import layout, spots, words
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.scene.items import discard
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import Label

_NEXT_MARK = {"": STAR, STAR: CROSS}


class NoteTaker:
    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene
        self.wrong = Label(role="bubble")  # the guesses, which have no place on the circle
        table.frame.panel.above.addWidget(self.wrong)

    def show(self, view: View) -> None:
        if view.phase is Phase.CHOOSE and self._table.metadata.marks:
            self._table.update_metadata(marks={})
        self._write(entries_of(self._table.events) if view.options.notebook else [])

    def described(self, places: list[Spot]) -> list[Spot]:
        entries = entries_of(self._table.events) if self._table.view.options.notebook else []
        return [*places, Spot(words.notes(entries), layout.CAULDRON_AREA)] if entries else places

    def markable(self, places: Sequence[Spot], then: Callable[[int], None]) -> list[Spot]:
        """The circle's places, with each witch to be pressed. `then` is told which was."""
        return [
            replace(
                spot,
                name=self._name(spot, space),
                act=partial(self._mark, space, then),
                refusal="",
                glow=QRectF(),
            )
            if space in WITCHES
            else spot
            for space, spot in enumerate(places)
        ]

    def recap(self) -> list[Offer]:
        table = self._table
        if not table.is_after_break or table.view.options.notebook or not entries_of(table.events):
            return []
        return [
            Offer(translate("WazTable", "Show the answers once"), partial(table.play_interlude, self._recap))
        ]

    def _recap(self) -> Script:
        table, entries, gate = self._table, entries_of(self._table.events), Gate()
        done = partial(self._scene.animator.open, gate)
        table.end_break()
        discard(self._scene.answer)
        self._write(entries)
        table.ask(
            translate(
                "WazTable", "Have a good look! Each string of beads is a WAZ, and crossed witches are out."
            ),
            [*spots.surroundings(table.view), Spot(words.notes(entries), layout.CAULDRON_AREA)],
            [Offer(translate("Curtain", "Done"), done, primary=True)],
            cancel=done,
        )
        table.announce(words.notes(entries), "")  # they may hold private answers
        yield gate

    def _write(self, entries: list[Entry]) -> None:
        self._scene.notebook.write(entries, self._table.metadata.marks)
        self.wrong.setText(words.wrong_guesses(entries))
        self.wrong.setVisible(bool(self.wrong.text()))

    def _name(self, spot: Spot, witch: int) -> str:
        return {
            STAR: translate("WazTable", "{witch}, marked with a star"),
            CROSS: translate("WazTable", "{witch}, marked with a cross"),
        }.get(self._table.metadata.marks.get(str(witch), ""), "{witch}").format(witch=spot.name)

    def _mark(self, witch: int, then: Callable[[int], None]) -> None:
        marks = dict(self._table.metadata.marks)
        if mark := _NEXT_MARK.get(marks.pop(str(witch), "")):
            marks[str(witch)] = mark
        self._table.update_metadata(marks=marks)
        self._scene.sound("card", 0.5, 1.4)
        self.show(self._table.view)
        then(witch)
