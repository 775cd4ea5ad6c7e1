"""All the controllers that are plugged in. With none, or with no SDL, nothing happens here."""

import logging
import time
from collections.abc import Callable, Iterator
from threading import Thread
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mdapp.core.seats import Seat, Seats
from mdapp.ui.gamepad.owners import Owners
from mdapp.ui.gamepad.pad import Control, Moved, Pad, Plugged, RanFlat, Report, Switched, Unplugged
from mdapp.ui.gamepad.rumble import CALL, STILL, Rumble
from mdapp.ui.gamepad.screen_saver import ScreenSaverGuard
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.narrator import Narrator

POLL_MS, SEARCH_MS = 10, 500  # with a controller, and with none
LONGEST_STEP = 0.05  # seconds; a stall must not swallow a beat of a sign
STICK_SLACK, TRIGGER_SLACK = 0.18, 0.06  # a worn one never quite comes to rest
_SWAPPED = {Control.CONFIRM: Control.BACK, Control.BACK: Control.CONFIRM}


class Driver(Protocol):
    def poll(self) -> Iterator[Report]: ...

    def rumble(self, pad: Pad, level: float) -> bool: ...

    def close(self) -> None: ...


class Gamepads(QObject):
    pressed = Signal(object, object)  # a pad and a control
    released = Signal(object, object)
    lost = Signal(object, bool)  # a pad, while it still has its owner, and whether its battery is the cause
    changed = Signal()  # the pads, their owners, or what was last touched
    polled = Signal(float)  # the seconds since the last time
    rumble_failed = Signal()  # a motor did not start
    _loaded = Signal(object)

    def __init__(self, preferences: Preferences, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self.now: Callable[[], float] = time.monotonic
        self.pads: list[Pad] = []
        self.owners = Owners()
        self.touched: Pad | None = None  # unless the mouse or a key has been used since
        self.playing: Pad | None = None  # the same, among those that were allowed to act
        self.taught: set[str] = set()  # the persons who have felt both signs
        self._preferences = preferences
        self._driver: Driver | None = None
        self._is_listening = True
        self._is_closed = False
        self._rumbles: dict[Pad, tuple[Rumble, float]] = {}  # each with the seconds that it has run
        self._running: set[Pad] = set()
        self._polled_at = 0.0
        self._screen_saver = ScreenSaverGuard()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)
        self._loaded.connect(self._open)

    @property
    def is_ready(self) -> bool:
        return self._driver is not None

    def start(self) -> None:
        Thread(target=self._load, name="sdl", daemon=True).start()

    def close(self) -> None:
        self.listen(False)
        self._screen_saver.close()
        driver, self._driver, self._is_closed = self._driver, None, True
        if driver:
            driver.close()

    def listen(self, is_listening: bool) -> None:
        """False while the window has not got the focus. What is pressed meanwhile is thrown away."""
        if is_listening == self._is_listening:
            return
        if is_listening:
            self.poll()
        self._is_listening = is_listening
        self._polled_at = self.now()
        if not is_listening:
            self.hush()
            for pad in self.pads:
                pad.held.clear()
        self._keep_time()

    def poll(self) -> None:
        for report in list(self._driver.poll()) if self._driver else ():
            self._take(report)
        if self.pads and self._is_listening:
            seconds, self._polled_at = self.now() - self._polled_at, self.now()
            seconds = min(seconds, LONGEST_STEP)
            self.polled.emit(seconds)
            self._drive_motors(seconds)

    def touch(self, pad: Pad | None) -> None:
        """`None` stands for the mouse and the keys."""
        if pad is None:
            self.playing = None
        else:
            self._screen_saver.note_activity()
        if pad is not self.touched:
            self.touched = pad
            self.changed.emit()

    def take_seat(self, pad: Pad, seats: Seats) -> None:
        if seat := self.owners.take_next(pad, seats):
            self.rumble(pad, CALL)
            self._narrator.announce(
                translate("Gamepad", "{name} has a controller").format(name=name_of(seat))
            )
        self.changed.emit()

    def in_hand_of(self, seat: Seat, seats: Seats) -> Pad | None:
        """The seat's own, or else the one that is being passed round, if it can be felt."""
        is_passed = self.playing and not self.owners.seat_of(self.playing, seats)
        pad = self.owners.pad_of(seat) or (self.playing if is_passed else None)
        return pad if pad and pad.can_rumble and self._preferences.now.rumble else None

    def rumble(self, pad: Pad, rumble: Rumble) -> None:
        """In the place of whatever it was doing. All that begin between two polls begin together."""
        if self._is_listening and pad in self.pads and pad.can_rumble:
            self._rumbles[pad] = rumble, 0

    def hush(self) -> None:
        self._rumbles.clear()
        self._drive_motors(0)

    def _load(self) -> None:
        try:
            from mdapp.ui.gamepad.sdl import Sdl
        except (ImportError, OSError, ValueError) as error:
            logging.getLogger(__name__).warning("No controllers: %s", error)
        else:
            self._loaded.emit(Sdl)

    def _open(self, driver: Callable[[], Driver]) -> None:
        try:
            self._driver = None if self._is_closed else driver()
        except OSError as error:
            logging.getLogger(__name__).warning("No controllers: %s", error)
        self._keep_time()

    def _keep_time(self) -> None:
        if self._driver and self._is_listening:
            self._timer.start(POLL_MS if self.pads else SEARCH_MS)
        else:
            self._timer.stop()

    def _take(self, report: Report) -> None:
        match report:
            case Plugged(pad):
                self.pads.append(pad)
                self._polled_at = self.now()
                if self.owners.plug(pad):
                    self.rumble(pad, CALL)
                self._keep_time()
                self.touch(pad)
            case Unplugged(pad):
                self._unplug(pad)
            case RanFlat(pad):
                self.lost.emit(pad, True)
            case Switched(pad, control, is_down) if self._is_listening:
                is_swapped = self._preferences.now.swap_buttons
                self._switch(pad, _SWAPPED.get(control, control) if is_swapped else control, is_down)
            case Moved(pad, left, right, trigger):
                is_swapped = self._preferences.now.swap_sticks and pad.has_two_sticks
                sticks = (right, left) if is_swapped else (left, right)
                pad.main_stick, pad.other_stick = (_taut(stick, STICK_SLACK) for stick in sticks)
                pad.trigger = abs(_taut(trigger, TRIGGER_SLACK))
                if self._is_listening and max(map(abs, (*sticks, trigger))) > 2 * STICK_SLACK:
                    self.touch(pad)

    def _switch(self, pad: Pad, control: Control, is_down: bool) -> None:
        if is_down:
            pad.held.add(control)
            self.touch(pad)
            self.pressed.emit(pad, control)
        elif control in pad.held:
            pad.held.remove(control)
            self.released.emit(pad, control)

    def _unplug(self, pad: Pad) -> None:
        self.pads.remove(pad)
        self.lost.emit(pad, False)
        self.owners.unplug(pad)
        self._running.discard(pad)
        self._rumbles.pop(pad, None)
        self.playing = None if self.playing is pad else self.playing
        self.touched = next(iter(self.pads), None) if self.touched is pad else self.touched
        self._keep_time()
        self.changed.emit()

    def _drive_motors(self, seconds: float) -> None:
        has_failed = False
        for pad in {*self._rumbles, *self._running}:
            rumble, run = self._rumbles.pop(pad, (STILL, 0))
            if run < rumble.seconds:
                self._rumbles[pad] = rumble, run + seconds
            level = rumble.at(run) * self._preferences.now.rumble
            (self._running.add if level else self._running.discard)(pad)
            if self._driver and not self._driver.rumble(pad, level) and level:
                has_failed = True
        if has_failed:
            self.rumble_failed.emit()


def _taut(reading: complex, slack: float) -> complex:
    reach = min(1, abs(reading))
    return reading / abs(reading) * (reach - slack) / (1 - slack) if reach > slack else 0j
