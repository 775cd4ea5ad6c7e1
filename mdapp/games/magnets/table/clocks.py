"""The two clocks of a timed game: one for the whole table, and one for the turn."""

import math

from PySide6.QtCore import QObject, QPointF, QTimer, Signal

from mdapp.core.match import Clock
from mdapp.core.phases import ON_THE_CLOCK, SessionListener, TurnPhase
from mdapp.games.magnets.rules.moves import Pass, TimeUp
from mdapp.games.magnets.rules.state import View
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.scene import Scene
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import skin, theme
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row
from mdapp.ui.widgets.panel import Panel

TICK_MS = 100
COUNTDOWN_SECONDS = 5
SAVE_EVERY = 5  # seconds
COUNTDOWN_POSITION = QPointF(0, -320)


class GameClocks(QObject, SessionListener):
    """Shows the time left in the game and in the turn, counts down, and signals when it is up."""

    expired = Signal(object)  # with the move that this forces

    def __init__(self, table: PresenterContext[View], scene: Scene) -> None:
        super().__init__(table)
        self._table, self._scene, self._options = table, scene, table.view.options
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self.tick)
        self._display = ClockDisplay()
        table.frame.add_beside_prompt(self._display)
        self._update_display()

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self._update_display()
        if phase in ON_THE_CLOCK:
            self._timer.start()
        else:
            self._timer.stop()

    def tick(self) -> None:
        """Read the stopwatch, and save, count down or end the turn if it is time to."""
        if not self._table.stopwatch.is_running:
            return
        before, clock = self._seconds_left, self._update_display()
        if clock.used >= (self._table.metadata.clock or Clock()).used + SAVE_EVERY:
            self._table.update_metadata(clock=clock)
        if self._seconds_left == 0:
            self.expired.emit(Pass() if clock.used < (self._options.seconds or 0) else TimeUp())
        elif self._seconds_left < min(before, COUNTDOWN_SECONDS + 1):
            self._scene.services.sound.play("tick")
            effects.float_text(self._scene, str(self._seconds_left), COUNTDOWN_POSITION, theme.ACCENT, 60)
            self._table.announce(str(self._seconds_left), kind=SpeechKind.ANSWER)

    def _update_display(self) -> Clock:
        """Show the stopwatch's reading as whole seconds left, and return the reading."""
        clock, limit = self._table.stopwatch.read(), self._options.turn_limit
        left = max(0, math.ceil((self._options.seconds or 0) - clock.used))
        turn_left = None if limit is None else max(0, math.ceil(limit - clock.turn_used))
        self._display.show_time_left(left, turn_left)
        self._seconds_left = left if turn_left is None else min(left, turn_left)
        return clock


class ClockDisplay(Panel):
    def __init__(self) -> None:
        super().__init__(surface=skin.TAG)
        self.game_label = Label(role="figure", wrap=False)
        self.turn_label = Label(role="strong", wrap=False)
        self.setLayout(row(self.game_label, self.turn_label, margin=(6, 0, 6, 0)))

    def show_time_left(self, left: int, turn_left: int | None) -> None:
        time = f"{left // 60}:{left % 60:02}"
        self.game_label.setText(time)
        self.game_label.setAccessibleName(translate("Magnets", "Time left: {time}").format(time=time))
        self.turn_label.setText(translate("Settings", "{seconds} s").format(seconds=turn_left))
        self.turn_label.setAccessibleName(
            translate("Magnets", "This turn: {seconds} s").format(seconds=turn_left)
        )
        # Digits are all as wide, so this keeps the prompt still as the seconds run down.
        self.turn_label.setMinimumWidth(
            max(self.turn_label.minimumWidth(), self.turn_label.sizeHint().width())
        )
        self.turn_label.setVisible(turn_left is not None)
