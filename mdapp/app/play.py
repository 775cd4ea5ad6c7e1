"""The window's side of a game in play: starting it, pausing it, and its end."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from mdapp.app import extras
from mdapp.app.sheets.sheet import Sheet
from mdapp.core.match import Match, Notes
from mdapp.storage.library import Save
from mdapp.ui.text import translate
from mdapp.ui.widgets import Button, Label, column

if TYPE_CHECKING:
    from mdapp.app.sheets.winner import WinnerSheet
    from mdapp.app.sitting import Sitting
    from mdapp.app.window import Window

MOST_TOOLS = 4  # two rows; the rest are in the menus


class Play(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.sitting: Sitting | None = None
        self.winner: WinnerSheet | None = None
        self._tools: dict[str, Button] = {}
        self._pause: Sheet | None = None

    def start(self, match: Match[Any], *, by_lot: bool = False) -> None:
        """A match that is new to the library gets a file of its own, so it never displaces another."""
        save = None if match.is_over else self._window.library.new_save(match.game.key)
        self.seat(match, save).table.begin(by_lot=by_lot)

    def seat(self, match: Match[Any], save: Save | None) -> "Sitting":
        """Put a match on the table, ready to `begin`."""
        from mdapp.app.sitting import Sitting  # not needed for the home page

        sitting = Sitting(match, self._window.room, save)
        table = sitting.table
        table.rest()
        self._window.turn_to(table.page)
        self.sitting = sitting
        self._add_tools(sitting)
        sitting.saved.connect(self._report_saving)
        table.presented.connect(self.refresh)
        table.settled.connect(self.refresh)
        table.finished.connect(self._celebrate)
        self._window.refresh()
        return sitting

    def reseat(self, old: "Sitting") -> None:
        """The same match and file on a fresh table."""
        old.table.set_paused(True)
        if old.pending:
            old.match.play(old.pending)
        sitting = self.seat(old.match, old.save)
        if old.pending or old.trouble:
            sitting.write()
        sitting.table.begin()

    def leave(self) -> None:
        """Clear the table. The match stays in the library, to be continued."""
        sitting, self.sitting, self.winner, self._tools = self.sitting, None, None, {}
        if sitting:
            sitting.table.close()
            self._window.notice.post("saving", "")

    def refresh(self) -> None:
        self._window.menus.refresh()
        for name, button in self._tools.items():
            button.setEnabled(self._window.menus.actions[name].isEnabled())

    def is_running(self) -> bool:
        return self.sitting is not None and not self.sitting.match.is_over

    def can_undo(self) -> bool:
        return self.sitting is not None and not self.sitting.table.paused and self.sitting.match.can_undo

    def can_hint(self) -> bool:
        return (
            self.sitting is not None and not self.sitting.table.paused and self.sitting.table.counsel.can_hint
        )

    def undo(self) -> None:
        if self.sitting and self.can_undo():
            self.sitting.table.undo()

    def hint(self) -> None:
        if self.sitting and self.can_hint():
            self.sitting.table.counsel.hint()

    def toggle_pause(self) -> None:
        window = self._window
        if self._pause is not None and self._pause is window.deck.sheet:
            window.deck.close_sheet()
            return
        words = Label(translate("Window", "Every move is saved. Take your time."), centred=True)
        home = Button(translate("Window", "Home"), window.go_home)
        settings = Button(translate("Settings", "Settings"), window.show_settings)
        if self.sitting and self.sitting.trouble:
            words.hide()
        title, resume = translate("Window", "Paused"), translate("Window", "Play on")
        self._pause = Sheet(window.deck, title, column(words, margin=8), 480, home, settings, close=resume)
        window.deck.lay_over(self._pause)

    def _add_tools(self, sitting: "Sitting") -> None:
        tools = [
            ("undo", translate("Window", "Undo"), sitting.table.has_undo),
            ("hint", translate("Window", "Hint"), sitting.match.notes.hints),
            ("pause", translate("Window", "Pause"), True),
            ("rules", translate("Setup", "Rules"), True),
            ("home", translate("Window", "Home"), True),
        ]
        for name, text in [(name, text) for name, text, is_offered in tools if is_offered][:MOST_TOOLS]:
            self._tools[name] = sitting.table.page.panel.add_tool(text)
            self._tools[name].act = partial(self._trigger, name)

    def _trigger(self, name: str) -> None:
        self._window.menus.actions[name].trigger()

    def _report_saving(self) -> None:
        trouble = self.sitting.trouble if self.sitting else ""
        warning = translate(
            "Window", "This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere."
        )
        self._window.notice.post("saving", trouble and warning.format(cause=trouble))

    def _celebrate(self) -> None:
        from mdapp.app.sheets.winner import WinnerSheet

        if self.sitting is None or self.winner:
            return
        window, match = self._window, self.sitting.match
        if match.notes.night and window.night.score(self.sitting.table):
            onward = Button(translate("Night", "To the standings"), window.show_night, "primary")
        else:
            onward = Button(translate("Window", "Play again"), partial(self._again, self.sitting), "primary")
        replay = Button(translate("Window", "See what happened"), partial(extras.show_replay, window, match))
        self.winner = WinnerSheet(
            self.sitting.table, [Button(translate("Window", "Home"), window.go_home), replay, onward]
        )
        self.winner.celebrate()

    def _again(self, sitting: "Sitting") -> None:
        match = sitting.match
        seats, options = sitting.kit.again(match)
        self._window.when_safe(
            partial(self.start, Match(match.game, seats, options, Notes(hints=match.notes.hints)))
        )
