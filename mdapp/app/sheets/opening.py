"""Opening or continuing a game, with progress if it is slow, and one clear dialog for whatever goes wrong."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError, MissingFileError
from mdapp.storage.library import Save
from mdapp.storage.records import DamagedTailError, Progress, read_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import NameLabel, column

PATIENCE_SECONDS = 0.1  # a record that is read within this time never shows the sheet


class OpeningSheet(Sheet):
    """A file from outside the library is never written to: play goes on in a copy."""

    def __init__(self, page: QWidget, services: AppServices, path: Path) -> None:
        title, bar = translate("Window", "Opening…"), QProgressBar(textVisible=False)
        bar.setAccessibleName(title)
        super().__init__(
            page, title, column(NameLabel(path.name), bar), 480, close=translate("Window", "Cancel")
        )
        self._services, self._path = services, path
        self._entry = services.library.entry_at(path)
        self._reading = RecordReader(self._read, self)
        self._reading.progressed.connect(bar.setValue)
        bar.setValue(self._reading.percent)

    def enter(self) -> None:
        if self._reading.wait_for_finished(PATIENCE_SECONDS):
            self._finish()
        else:
            self._reading.finished.connect(self._finish)
            super().enter()

    def leave(self) -> None:
        self._reading.cancel()
        super().leave()

    def _read(self, progress: Progress) -> tuple[Match, Phrase | None]:
        if self._entry:
            return self._services.library.read(self._entry.path, progress)
        return read_record(self._path, GAMES, progress), None

    def _finish(self) -> None:
        try:
            match, notice = self._reading.future.result()
            save = self._take()
        except BadFileError as refusal:
            self._refuse(refusal)
        else:
            self._services.notices.post("restored", say(notice) if notice else "")
            after_break = self._services.library.has_rested(save.path if save else self._path)
            self.requested.emit(routes.Play(match, save, after_break=after_break))

    def _take(self) -> Save | None:
        library = self._services.library
        if self._path == library.finished_folder / self._services.settings.unseen_ending:
            return Save(library, self._path.name, is_finished=True)
        try:
            return library.take(self._entry) if self._entry else None
        except FileNotFoundError:
            raise MissingFileError from None
        except OSError:  # a folder that cannot be written to; the first move will warn of it
            return None

    def _refuse(self, refusal: BadFileError) -> None:
        self.hide()
        # A page that lists the library is out of date if one of its files has gone.
        leave = partial(self.requested.emit, routes.Go.AGAIN if self._entry else routes.Go.BACK)
        if self._entry and isinstance(refusal, MissingFileError):
            self._services.notices.post(
                "restored", translate("Window", "That game has been taken up in another window, or deleted.")
            )
            leave()
            return
        message = translate("Window", "{file} cannot be opened.").format(file=self._path.name)
        offers = []
        if isinstance(refusal, DamagedTailError) and (good := len(refusal.intact.history)):
            words = translate("Window", "Open it up to move {number}").format(number=good)
            offers.append(Offer(words, partial(self.requested.emit, routes.Play(refusal.intact))))
        dialogs.show_message(self.window(), f"{message}\n\n{say(refusal.reason)}", offers, otherwise=leave)
