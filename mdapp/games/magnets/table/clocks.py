"""The two clocks of a timed game: one for the whole table, and one for the turn."""

import math
import time

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame

from mdapp.core.match import Clock
from mdapp.games.magnets.rules.moves import Options
from mdapp.ui import theme
from mdapp.ui.text import translate
from mdapp.ui.widgets import Label, column

TICK_MS = 100
ASLEEP = 1.5  # seconds without a tick, which nobody is charged for
HURRY = 5  # seconds


class Clocks(QObject):
    ticked = Signal()  # a whole second has gone on either clock
    warned = Signal(int)  # each of the last seconds
    rang = Signal()
    overran = Signal()

    def __init__(self, options: Options, clock: Clock | None, parent: QObject) -> None:
        super().__init__(parent)
        self.used, self.turn_used = (clock.used, clock.turn_used) if clock else (0.0, 0.0)
        self._options = options
        self._read_at = 0.0
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self.tick)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def reading(self) -> Clock:
        return Clock(used=round(self.used, 3), turn_used=round(self.turn_used, 3))

    @property
    def left(self) -> int:
        return max(0, math.ceil((self._options.seconds or 0) - self.used))

    @property
    def turn_left(self) -> int | None:
        limit = self._options.turn_limit
        return None if limit is None else max(0, math.ceil(limit - self.turn_used))

    def run(self, running: bool) -> None:
        if running and self._options.seconds and not self.is_running:
            self._read_at = time.monotonic()
            self._timer.start()
        elif not running and self.is_running:
            self._charge()
            self._timer.stop()

    def tick(self) -> None:
        if not self.is_running:
            return
        shown, soonest = (self.left, self.turn_left), self._soonest()
        self._charge()
        if shown != (self.left, self.turn_left):
            self.ticked.emit()
        if 0 < self._soonest() < min(soonest, HURRY + 1):
            self.warned.emit(self._soonest())
        if self.left == 0:
            self.rang.emit()
        elif self.turn_left == 0:
            self.overran.emit()

    def _soonest(self) -> int:
        return self.left if self.turn_left is None else min(self.left, self.turn_left)

    def _charge(self) -> None:
        now = time.monotonic()
        passed, self._read_at = now - self._read_at, now
        if 0 < passed < ASLEEP:
            self.used += passed
            self.turn_used += passed


class ClockFace(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "seat")
        self.time, self.turn = Label(role="title", centred=True), Label(role="muted", centred=True)
        # The title face has old-style digits, which would dance.
        self.time.setStyleSheet(f'font-family: "{theme.TEXT_FAMILY}"')
        self.setLayout(column(self.time, self.turn, spacing=0, margin=3))

    def show_clocks(self, clocks: Clocks) -> None:
        self.time.setText(f"{clocks.left // 60}:{clocks.left % 60:02}")
        self.time.setAccessibleName(translate("Magnets", "Time left: {time}").format(time=self.time.text()))
        self.turn.setText(translate("Magnets", "This turn: {seconds} s").format(seconds=clocks.turn_left))
        self.turn.setVisible(clocks.turn_left is not None)
