"""Animation as scripts: generators that yield the steps to play, one after another.

    def bow(witch):
        yield Tween(0.2, lambda t: witch.setRotation(30 * t))
        yield Hold(1.5)

Qt's animation groups cannot wait for a press or refuse to be skipped, and a table needs both.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, Qt, QTimer

Ease = QEasingCurve.Type

FRAME_MS = 16
LONGEST_FRAME = 0.1  # seconds; a stall or a sleep is not caught up on


@dataclass
class Playback:
    """How animations play just now: their speed, and whether they are being skipped."""

    speed: float = 1
    reduced_motion: bool = False
    is_skipping: bool = False  # by a click, until the next step that cannot be skipped
    is_skipping_holds: bool = False  # even the holds are skipped


class AnimationStep(Protocol):
    def advance(self, seconds: float, pace: Playback) -> float | None:
        """Move on by some seconds. Return `None` while the step lasts, and then the seconds left over."""


Script = Iterator[AnimationStep]


@dataclass
class Tween:
    """A step that calls `update` with 0 to 1. With reduced motion it shows its end at once, then waits."""

    seconds: float
    update: Callable[[float], object] = lambda _: None
    ease: Ease = Ease.InOutQuad
    _elapsed: float = field(default=0, init=False)

    def advance(self, seconds: float, pace: Playback) -> float | None:
        self._elapsed += seconds * pace.speed
        if pace.is_skipping or self._elapsed >= self.seconds:
            self.update(1)
            return max(0, self._elapsed - self.seconds) / pace.speed
        progress = QEasingCurve(self.ease).valueForProgress(self._elapsed / self.seconds)
        self.update(1 if pace.reduced_motion else progress)
        return None


@dataclass
class Hold:
    """A pause that everybody needs in order to see something: no click or speed setting shortens it."""

    seconds: float

    def advance(self, seconds: float, pace: Playback) -> float | None:
        self.seconds -= seconds
        if pace.is_skipping_holds:
            return 0
        pace.is_skipping = False
        return -self.seconds if self.seconds <= 0 else None


@dataclass
class WaitWhile:
    """An animation step that lasts while a condition holds, unless a click skips it."""

    condition: Callable[[], bool]

    def advance(self, seconds: float, pace: Playback) -> float | None:
        return None if self.condition() and not pace.is_skipping else seconds


class Gate:
    """An animation step that waits, with no timer, until `Animator.open_gate` is called with it."""

    is_open = False

    def advance(self, seconds: float, pace: Playback) -> float | None:
        return 0 if self.is_open else None


class Parallel:
    def __init__(self, *scripts: Script) -> None:
        self._runs = [_ScriptRunner(script) for script in scripts]

    def advance(self, seconds: float, pace: Playback) -> float | None:
        self._runs = [run for run in self._runs if not run.advance(seconds, pace)]
        return None if self._runs else 0


class Slowed:
    """An animation step that plays a script at a share of its speed."""

    def __init__(self, script: Script, rate: float) -> None:
        self._run, self._rate = _ScriptRunner(script), rate

    def advance(self, seconds: float, pace: Playback) -> float | None:
        return 0 if self._run.advance(seconds * self._rate, pace) else None


class Until:
    """An animation step that plays a script for as long as another step lasts, and then drops it."""

    def __init__(self, step: AnimationStep, meanwhile: Script) -> None:
        self._step, self._meanwhile = step, _ScriptRunner(meanwhile)

    def advance(self, seconds: float, pace: Playback) -> float | None:
        left = self._step.advance(seconds, pace)
        if left is None:
            self._meanwhile.advance(seconds, pace)
        return left


class _ScriptRunner:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.step: AnimationStep | None = None

    def advance(self, seconds: float, pace: Playback) -> bool:
        """Play the script on by some seconds. True once it has ended."""
        while True:
            self.step = self.step or next(self._script, None)
            if self.step is None:
                return True
            left = self.step.advance(seconds, pace)
            if left is None:
                return False
            seconds, self.step = left, None


class Animator(QObject):
    """Plays the scripts that the game waits for, and flourishes beside them. Idle, it runs no timer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = Playback()
        self._awaited: dict[_ScriptRunner, Callable[[], object]] = {}  # each with what follows its end
        self._flourishes: list[_ScriptRunner] = []
        self._paused = False
        self._advancing = False
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_frame)

    @property
    def is_playing(self) -> bool:
        return bool(self._awaited)

    @property
    def is_waiting_at_gate(self) -> bool:
        """True while a script stands at a closed gate, and no other is playing."""
        steps = [run.step for run in self._awaited]
        return bool(steps) and all(isinstance(step, Gate) and not step.is_open for step in steps)

    @property
    def needs_frames(self) -> bool:
        """True if anything is being animated, or would be if the animator were not paused."""
        return bool(self._flourishes) or (self.is_playing and not self.is_waiting_at_gate)

    def play(self, script: Script, then: Callable[[], object] = tuple) -> Callable[[], object]:
        """Play a script and call `then` at its end. Return a function that cancels both."""
        run = _ScriptRunner(script)
        self._awaited[run] = then
        self.advance(0)
        return partial(self._awaited.pop, run, None)

    def play_in_background(self, script: Script) -> None:
        """Play something that nothing waits for, such as sparks. It must clean up after itself."""
        self._flourishes.append(_ScriptRunner(script))
        self._update_timer()

    def open_gate(self, gate: Gate) -> None:
        gate.is_open = True
        self.advance(0)

    def skip(self) -> None:
        """Skip to the next hold or gate, or else to the end of the script."""
        self.pace.is_skipping = True
        self.advance(0)

    def skip_with_holds(self) -> None:
        """Skip tweens and holds too, as far as the next closed gate or the end of the script."""
        self.pace.is_skipping_holds = True
        self.skip()

    def stop(self) -> None:
        """Drop every script where it stands."""
        self._awaited.clear()
        self._flourishes.clear()
        self._update_timer()

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._update_timer()

    def advance(self, seconds: float) -> None:
        if self._advancing:
            return
        self._advancing = True
        try:
            if not self._paused:
                self._advance_scripts(seconds)
        except Exception:
            # A broken script must not raise again on every frame.
            self.stop()
            raise
        finally:
            self._advancing = self.pace.is_skipping = self.pace.is_skipping_holds = False
            self._update_timer()

    def _advance_scripts(self, seconds: float) -> None:
        was_skipping = self.pace.is_skipping
        ended = [run for run in list(self._awaited) if run.advance(seconds, self.pace)]
        self.pace.is_skipping = was_skipping
        flourishes, self._flourishes = self._flourishes, []
        self._flourishes += [run for run in flourishes if not run.advance(seconds, self.pace)]
        for run in ended:
            self._advancing = self.pace.is_skipping = self.pace.is_skipping_holds = False
            self._awaited.pop(run, tuple)()

    def _update_timer(self) -> None:
        if self._paused or not self.needs_frames:
            self._timer.stop()
        elif not self._timer.isActive():
            self._watch.start()
            self._timer.start()

    def _on_frame(self) -> None:
        self.advance(min(self._watch.restart() / 1000, LONGEST_FRAME))
