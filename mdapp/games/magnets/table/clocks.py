"""The two clocks of a timed game: one for the whole table, and one for the turn."""

import math
import time

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QFrame

from mdapp.core.match import Clock
from mdapp.games.magnets.rules.moves import Pass, TimeUp
from mdapp.games.magnets.rules.state import View
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.scene import Scene
from mdapp.ui.speech.narrator import Kind
from mdapp.ui.style import theme
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.widgets.basic import Label, column

TICK_MS = 100
ASLEEP = 1.5  # seconds without a tick, which nobody is charged for
HURRY = 5  # seconds
SAVE_EVERY = 5  # seconds
COUNTDOWN = QPointF(0, -320)


class Clocks(QObject):
    """They run from `start` to `stop`, while the player can play, and keep their face and the record."""

    ran_out = Signal(object)  # with the move that this forces

    def __init__(self, table: PresenterContext[View], scene: Scene) -> None:
        super().__init__(table)
        clock = table.notes.clock or Clock()
        self.used, self.turn_used = clock.used, clock.turn_used
        self._table, self._scene, self._options = table, scene, table.view.options
        table.is_timed = bool(self._options.seconds)
        self._is_started = self._is_paused = False
        self._read_at = 0.0
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self.tick)
        self._face = ClockFace()
        table.frame.panel.above.addWidget(self._face)
        self._face.setVisible(bool(self._options.seconds))
        self._face.show_times(self.left, self.turn_left)
        self._attention = table.services.attention
        self._attention.changed.connect(self._keep_time)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def left(self) -> int:
        return max(0, math.ceil((self._options.seconds or 0) - self.used))

    @property
    def turn_left(self) -> int | None:
        limit = self._options.turn_limit
        return None if limit is None else max(0, math.ceil(limit - self.turn_used))

    def start(self) -> None:
        self._is_started = True
        self._keep_time()

    def stop(self) -> None:
        self._is_started = False
        self._keep_time()

    def end_turn(self) -> None:
        self.stop()
        self.turn_used = 0
        self._note(save=False)  # the move that follows saves it

    def set_paused(self, paused: bool) -> None:
        is_pausing, self._is_paused = paused and not self._is_paused, paused
        self._keep_time()
        if is_pausing and self._is_started:
            self._note(save=True)

    def tick(self) -> None:
        if not self.is_running:
            return
        soonest = self._soonest()
        self._charge()
        self._face.show_times(self.left, self.turn_left)
        if self.used >= (self._table.notes.clock or Clock()).used + SAVE_EVERY:
            self._note(save=True)
        if 0 < self._soonest() < min(soonest, HURRY + 1):
            self._scene.services.sound.play("tick")
            effects.shout(self._scene, str(self._soonest()), COUNTDOWN, theme.EMBER, 60)
            self._table.announce(str(self._soonest()), kind=Kind.ANSWER)
        if self._soonest() == 0:
            self.ran_out.emit(Pass() if self.left else TimeUp())

    def _keep_time(self) -> None:
        can_play = not self._is_paused and not self._attention.is_away
        should_run = self._is_started and can_play and bool(self._options.seconds)
        if should_run and not self.is_running:
            self._read_at = time.monotonic()
            self._timer.start()
        elif not should_run and self.is_running:
            self._charge()
            self._timer.stop()
        self._face.show_times(self.left, self.turn_left)

    def _note(self, *, save: bool) -> None:
        if self._options.seconds:
            self._table.note_clock(
                Clock(used=round(self.used, 3), turn_used=round(self.turn_used, 3)), save=save
            )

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

    def show_times(self, left: int, turn_left: int | None) -> None:
        self.time.setText(f"{left // 60}:{left % 60:02}")
        self.time.setAccessibleName(translate("Magnets", "Time left: {time}").format(time=self.time.text()))
        self.turn.setText(translate("Magnets", "This turn: {seconds} s").format(seconds=turn_left))
        self.turn.setVisible(turn_left is not None)
