"""Opening or continuing a game, with progress if it is slow, and one clear dialog for whatever goes wrong."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError, MissingFileError
from mdapp.storage.library import SaveFile, is_after_long_break
from mdapp.storage.records import DamagedTailError, ProgressCallback, read_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.label import ElidedLabel
from mdapp.ui.widgets.layout import column

SHOW_DELAY_SECONDS = 0.1  # a record that is read within this time never shows the sheet


class LoadingProgressSheet(Sheet):
    """Shows progress while a game loads. A file outside the library is never changed: play uses a copy."""

    def __init__(self, page: QWidget, services: AppServices, path: Path) -> None:
        #: A file is being opened.
        title, bar = translate("Window", "Opening…"), ProgressBar()
        bar.setAccessibleName(title)
        content = column(ElidedLabel(path.name), bar)
        #: A button.
        super().__init__(page, title, content, 480, close=translate("Window", "Cancel"))
        self._services, self._path = services, path
        self._entry = services.library.entry_at(path)
        self._reader = RecordReader(self._read_game_file, self)
        self._reader.progressed.connect(bar.setValue)
        bar.setValue(self._reader.percent)

    def on_enter(self) -> None:
        if self._reader.wait_for_finished(SHOW_DELAY_SECONDS):
            self._on_load_finished()
        else:
            self._reader.finished.connect(self._on_load_finished)
            super().on_enter()

    def on_leave(self) -> None:
        self._reader.cancel()
        super().on_leave()

    def _read_game_file(self, progress: ProgressCallback) -> tuple[Match, Phrase | None]:
        if self._entry:
            return self._services.library.read(self._entry.path, progress)
        return read_record(self._path, GAMES, progress), None

    def _on_load_finished(self) -> None:
        try:
            match, notice = self._reader.future.result()
            save = self._claim_save_file()
        except BadFileError as refusal:
            self._show_load_error(refusal)
        else:
            self._services.notices.post("restored", tr_phrase(notice) if notice else "")
            self.route_requested.emit(self._route_to_play(match, save))

    def _route_to_play(self, match: Match, save: SaveFile | None = None) -> routes.Play:
        if not self._entry:
            match.update_metadata(visiting=match.metadata.household != self._services.household.id)
        return routes.Play(match, save, after_break=is_after_long_break(match, self._path))

    def _claim_save_file(self) -> SaveFile | None:
        library = self._services.library
        if self._entry and self._entry.path.parent == library.finished_folder:
            is_unseen = self._path.name in self._services.household.games.unseen_endings
            return SaveFile(library, self._path.name, is_finished=True) if is_unseen else None
        try:
            return library.claim(self._entry) if self._entry else None
        except FileNotFoundError:
            raise MissingFileError from None
        except OSError:  # a folder that cannot be written to; the first move will warn of it
            return None

    def _show_load_error(self, refusal: BadFileError) -> None:
        self.hide()
        # A page that lists the library is out of date if one of its files has gone.
        leave = self.link(routes.Go.AGAIN if self._entry else routes.Go.BACK)
        if self._entry and isinstance(refusal, MissingFileError):
            words = translate("Window", "That game is open in another window, or has been deleted.")
            self._services.notices.post("restored", words)
            leave()
            return
        message = translate("Window", "{file} can't be opened.").format(file=self._path.name)
        offers = []
        if isinstance(refusal, DamagedTailError) and (good := len(refusal.intact.history)):
            words = tr_phrase(phrase("Window", "Load the first %n moves").fill(good))
            offers.append(PromptAction(words, self.link(self._route_to_play(refusal.intact))))
        reason = tr_phrase(refusal.reason)
        dialogs.show_message(self.window(), f"{message}\n\n{reason}", offers, otherwise=leave)
