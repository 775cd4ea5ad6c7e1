"""Imports the pages' code while the main menu rests, so that a first visit is as quick as a second."""

import gc
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from mdapp.games.catalogue import GAMES

INTERVAL_MS = 30


class Preloader(QObject):
    """Loads one piece of code at each tick of a timer, and deletes itself when it is done."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = _load_step_by_step()
        timer = QTimer(self, interval=INTERVAL_MS)
        timer.timeout.connect(self._load_next)
        timer.start()

    def _load_next(self) -> None:
        if next(self._steps, None) is None:
            gc.freeze()  # the code stays for good, and searching it for garbage costs several frames
            self.deleteLater()


def _load_step_by_step() -> Iterator[object]:
    from mdapp.app.pages import setup

    yield setup
    from mdapp.app.pages import table

    yield table
    from mdapp.app.modes import live

    yield live
    yield from (game.load_ui() for game in GAMES.values() if game.is_preloaded)
    from mdapp.app.modes.replay import mode
    from mdapp.app.sheets import pause, settings

    yield mode, pause, settings
