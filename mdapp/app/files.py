"""Opening, continuing and exporting games, with one clear dialog for whatever goes wrong."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QProgressBar

from mdapp.app import dialogs
from mdapp.app.sheets.sheet import Sheet
from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError, MissingFileError, write_atomically
from mdapp.storage.library import Entry
from mdapp.storage.records import DamagedTailError, Progress, read_record
from mdapp.ui.prompt import Offer
from mdapp.ui.reading import Reading
from mdapp.ui.text import failure, say, translate
from mdapp.ui.widgets import NameLabel, column

if TYPE_CHECKING:
    from mdapp.app.window import Window

T = TypeVar("T")

PATIENCE_SECONDS = 0.1  # a record that takes longer, as one that runs the physics can, shows progress


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window

    def ask_to_open(self) -> None:
        dialogs.choose_to_open(self._window, self._window.room.preferences, self.open)

    def open(self, path: Path) -> None:
        """A file from outside the library is never written to: play goes on in a copy."""
        if entry := self._window.library.entry_at(path):
            self.resume(entry)
        else:
            self._read(path, partial(read_record, path, GAMES), partial(self._show, path))

    def resume(self, entry: Entry) -> None:
        sitting = self._window.play.sitting
        if not (sitting and sitting.save and sitting.save.path == entry.path):
            self._read(
                entry.path, partial(self._window.library.read, entry.path), partial(self._resume, entry)
            )

    def ask_to_save(self) -> None:
        if sitting := self._window.play.sitting:
            self.export(sitting.match.game, sitting.record, sitting.kept_elsewhere)

    def export(
        self, game: Game, record: Callable[[], bytes], then: Callable[[], None] = lambda: None
    ) -> None:
        """`record` is called once the file has its name, as a stone may have landed meanwhile."""

        def write(path: Path) -> None:
            try:
                write_atomically(path, record())
            except OSError as error:
                words = translate("Window", "{file} could not be saved: {cause}.")
                dialogs.tell(self._window, words.format(file=path.name, cause=failure(error)))
            else:
                then()

        dialogs.choose_to_save(self._window, self._window.room.preferences, say(game.title), write)

    def _read(self, path: Path, read: Callable[[Progress], T], then: Callable[[Future[T]], None]) -> None:
        def begin() -> None:
            reading = Reading(read, self)
            if reading.ends_within(PATIENCE_SECONDS):
                reading.cancel()
                then(reading.outcome)
            else:
                self._show_progress(path, reading, then)

        self._window.when_safe(begin)

    def _show_progress(self, path: Path, reading: Reading[T], then: Callable[[Future[T]], None]) -> None:
        def finish() -> None:
            sheet.dismiss()
            then(reading.outcome)

        title, cancel = translate("Window", "Opening…"), translate("Window", "Cancel")
        bar = QProgressBar(textVisible=False)
        bar.setAccessibleName(title)
        sheet = Sheet(self._window.deck, title, column(NameLabel(path.name), bar), 480, close=cancel)
        sheet.closed.connect(reading.cancel)
        reading.progressed.connect(bar.setValue)
        bar.setValue(reading.percent)
        reading.finished.connect(finish)
        self._window.deck.lay_over(sheet)

    def _resume(self, entry: Entry, outcome: Future[tuple[Match[Any], Phrase | None]]) -> None:
        window = self._window
        try:
            match, notice = outcome.result()
            if entry.path.parent == window.library.finished_folder:
                window.play.start(match)
                return
            save = window.library.take(entry)
        except (MissingFileError, FileNotFoundError):
            window.go_home()
            window.notice.post(
                "restored", translate("Window", "That game has been taken up in another window, or deleted.")
            )
            return
        except BadFileError as refusal:
            window.go_home()
            self._refuse(entry.path, refusal)
            return
        except OSError:  # a folder that cannot be written to; the first move will warn of it
            save = window.library.new_save(entry.game)
        sitting = window.play.seat(match, save)
        if match.is_over:
            sitting.write()
        window.notice.post("restored", say(notice) if notice else "")
        sitting.table.begin()

    def _show(self, path: Path, outcome: Future[Match[Any]]) -> None:
        try:
            match = outcome.result()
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
