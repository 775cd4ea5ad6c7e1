"""Opening, continuing and exporting games, with one clear dialog for whatever goes wrong."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar

from mdapp.app import dialogs
from mdapp.app.sheets.sheet import Sheet
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError, cause_of, write_atomically
from mdapp.storage.library import Entry
from mdapp.storage.records import DamagedTailError, format_record, read_record
from mdapp.ui.prompt import Offer
from mdapp.ui.text import say, translate
from mdapp.ui.widgets import Label, column

if TYPE_CHECKING:
    from mdapp.app.window import Window

PATIENCE_SECONDS = 0.1  # a record that takes longer, as one that runs the physics can, shows progress


class Files(QObject):
    _read = Signal(object, object)

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._waiting: tuple[Future[Match[Any]], Sheet] | None = None
        self._read.connect(self._read_at_last)

    def ask_to_open(self) -> None:
        dialogs.choose_to_open(self._window, self.open)

    def open(self, path: Path) -> None:
        """A file from outside the library is never written to: play goes on in a copy."""
        if entry := self._window.library.entry_at(path):
            self.resume(entry)
        else:
            self._window.when_safe(partial(self._start_reading, path))

    def resume(self, entry: Entry) -> None:
        self._window.when_safe(partial(self._resume, entry))

    def ask_to_save(self) -> None:
        if sitting := self._window.play.sitting:
            self.export(sitting.match, sitting.pending, sitting.kept_elsewhere)

    def export(
        self, match: Match[Any], pending: Move | None = None, then: Callable[[], None] = lambda: None
    ) -> None:
        def write(path: Path) -> None:
            try:
                write_atomically(path, format_record(match, pending))
            except OSError as error:
                words = translate("Window", "{file} could not be saved: {cause}.")
                dialogs.tell(self._window, words.format(file=path.name, cause=cause_of(error)))
            else:
                then()

        dialogs.choose_to_save(self._window, say(match.game.title), write)

    def _resume(self, entry: Entry) -> None:
        window = self._window
        if window.play.sitting and window.play.sitting.save and window.play.sitting.save.path == entry.path:
            return
        try:
            match, notice = window.library.read(entry.path)
        except BadFileError as refusal:
            window.go_home()
            self._refuse(entry.path, refusal)
            return
        if entry.path.parent == window.library.finished_folder:
            window.play.start(match)
            return
        try:
            save = window.library.take(entry)
        except OSError:  # a folder that cannot be written to; the first move will warn of it
            save = window.library.new_save(entry.game)
        sitting = window.play.seat(match, save)
        if match.is_over:
            sitting.write()
        window.notice.post("restored", say(notice) if notice else "")
        sitting.table.begin()

    def _start_reading(self, path: Path) -> None:
        reading: Future[Match[Any]] = Future()

        def read() -> None:
            try:
                reading.set_result(read_record(path, GAMES))
            except Exception as error:
                reading.set_exception(error)
            self._read.emit(path, reading)

        threading.Thread(target=read, daemon=True).start()
        if wait([reading], PATIENCE_SECONDS).done:
            self._show(path, reading)
            return
        content = column(Label(path.name, centred=True), QProgressBar(maximum=0, textVisible=False))
        title, cancel = translate("Window", "Opening…"), translate("Window", "Cancel")
        self._waiting = reading, Sheet(self._window.deck, title, content, 480, close=cancel)
        self._window.deck.lay_over(self._waiting[1])

    def _read_at_last(self, path: Path, reading: Future[Match[Any]]) -> None:
        if self._waiting == (reading, self._window.deck.sheet):
            self._waiting = None
            self._window.deck.close_sheet()
            self._show(path, reading)

    def _show(self, path: Path, reading: Future[Match[Any]]) -> None:
        try:
            match = reading.result()
        except BadFileError as refusal:
            self._refuse(path, refusal)
        else:
            self._window.play.start(match)

    def _refuse(self, path: Path, refusal: BadFileError) -> None:
        message = translate("Window", "{file} cannot be opened.").format(file=path.name)
        offers = []
        if isinstance(refusal, DamagedTailError) and (good := len(refusal.intact.history)):
            words = translate("Window", "Open it up to move {number}").format(number=good)
            offers.append(Offer(words, partial(self._window.play.start, refusal.intact)))
        dialogs.tell(self._window, f"{message}\n\n{say(refusal.reason)}", offers)
