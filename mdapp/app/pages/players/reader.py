"""Brings the ledger up to date, in another process."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.storage.ledger import Ledger, Pages, read_pages
from mdapp.storage.library import Library
from mdapp.storage.statistics import Result
from mdapp.ui.background.bot_worker import BotWorker

PORTION = 50


class LedgerReader(QObject):
    progressed = Signal(int)  # per cent
    finished = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = BotWorker(self)
        self._library, self._ledger = library, Ledger(library)
        self._unread = self._ledger.unread
        self.results: list[Result] = self._ledger.results

    @property
    def is_reading(self) -> bool:
        return self.worker.is_busy

    def start(self) -> None:
        self._read_on(0, {})

    def stop(self) -> None:
        """What has been read so far is kept."""
        if self.worker.process:
            self.worker.close()
            self._ledger.keep()

    def _read_on(self, done: int, pages: Pages) -> None:
        self._ledger.add(pages)
        if portion := self._unread[done : done + PORTION]:
            self.progressed.emit(100 * done // len(self._unread))
            self.worker.ask(
                partial(read_pages, self._library, portion), partial(self._read_on, done + len(portion))
            )
        else:
            self.stop()
            self.results = self._ledger.results
            self.finished.emit()
