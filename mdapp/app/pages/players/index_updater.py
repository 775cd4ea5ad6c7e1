"""Brings the index of saved games up to date, in another process."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.storage.game_index import GameIndex, ResultsByFile, read_results
from mdapp.storage.library import Library
from mdapp.storage.statistics import Result
from mdapp.ui.background.bot_worker import BotWorker

BATCH_SIZE = 50


class GameIndexUpdater(QObject):
    progressed = Signal(int)  # per cent
    finished = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = BotWorker(self)
        self._library, self._index = library, GameIndex(library)
        self._unread = self._index.uncached_entries
        self.results: list[Result] = self._index.results

    @property
    def is_running(self) -> bool:
        return self.worker.is_busy

    def start(self) -> None:
        self._read_next_batch(0, {})

    def stop_and_save(self) -> None:
        if self.worker.process:
            self.worker.close()
            self._index.save()

    def _read_next_batch(self, done: int, results: ResultsByFile) -> None:
        self._index.add_results(results)
        if batch := self._unread[done : done + BATCH_SIZE]:
            self.progressed.emit(100 * done // len(self._unread))
            task = partial(read_results, self._library, batch)
            self.worker.ask(task, partial(self._read_next_batch, done + len(batch)))
        else:
            self.stop_and_save()
            self.results = self._index.results
            self.finished.emit()
