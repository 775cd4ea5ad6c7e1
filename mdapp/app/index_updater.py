"""Scores the finished games that the index lacks, as after an import or a crash, in another process."""

import contextlib
from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.app import scoring
from mdapp.app.household_model import HouseholdModel
from mdapp.storage.library import Library
from mdapp.ui.background.bot_worker import BotWorker


class GameIndexUpdater(QObject):
    progressed = Signal()

    def __init__(self, model: HouseholdModel, library: Library) -> None:
        super().__init__(model)
        self.worker = BotWorker(self)
        self._model, self._library = model, library
        self._names: list[str] = []
        self._done = 0
        self._has_scored = False
        model.reloaded.connect(self.start)

    @property
    def is_running(self) -> bool:
        return self.worker.is_busy

    @property
    def percent(self) -> int:
        return 100 * self._done // max(1, len(self._names))

    def start(self) -> None:
        if self._model.store.is_current and not self.is_running:
            with contextlib.suppress(OSError):  # the index stays as it is
                self._names = scoring.find_unscored_games(self._model.store, self._library)
                self._done, self._has_scored = 0, False
                self._read_next_batch()

    def _read_next_batch(self) -> None:
        if rest := self._names[self._done :]:
            self.worker.ask(partial(scoring.read_scores, self._library, rest), self._record_batch)

    def _record_batch(self, scores: list[scoring.GameScore | None]) -> None:
        self._model.sync(partial(scoring.record_scores, scores))
        self._done += len(scores)
        self._has_scored |= any(scores)
        self._read_next_batch()
        self.progressed.emit()
        if not self.is_running:
            self.worker.close()
            if self._has_scored:
                self._model.reloaded.emit()
