"""All the controllers that are plugged in. With none, or with no SDL, nothing happens here."""

import logging
import time
from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mdapp.core.seats import Seat, Seats
from mdapp.ui.gamepad.owners import PadOwners
from mdapp.ui.gamepad.pad import (
    Control,
    Pad,
    PadAxesMoved,
    PadBatteryEmpty,
    PadButtonChanged,
    PadConnected,
    PadDisconnected,
    PadEvent,
)
from mdapp.ui.gamepad.rumble import NO_RUMBLE, NOTIFY, RumblePattern
from mdapp.ui.gamepad.screen_saver import ScreenSaverGuard
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.speech.narrator import Narrator

if TYPE_CHECKING:
    from mdapp.ui.gamepad.sdl import SdlGamepadDriver

POLL_MS, SEARCH_MS = 10, 500  # with a controller, and with none
LONGEST_STEP = 0.05  # seconds; a stall must not swallow a beat of a rumble
STICK_DEAD_ZONE, TRIGGER_DEAD_ZONE = 0.18, 0.06  # a worn one never quite comes to rest
_SWAPPED = {Control.CONFIRM: Control.BACK, Control.BACK: Control.CONFIRM}


class GamepadManager(QObject):
    pressed = Signal(object, object)  # a pad and a control
    released = Signal(object, object)
    # A pad, while it still has its owner, and whether its battery is the cause.
    gamepad_lost = Signal(object, bool)
    changed = Signal()  # the pads, their owners, or what was last touched
    polled = Signal(float)  # the seconds since the last time
    rumble_failed = Signal()  # a motor did not start
    _driver_imported = Signal(object)

    def __init__(self, preferences: Preferences, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self.now: Callable[[], float] = time.monotonic
        self.pads: list[Pad] = []
        self.owners = PadOwners()
        self.last_used: Pad | None = None  # unless the mouse or a key has been used since
        self.last_acting: Pad | None = None  # the same, among those that were allowed to act
        self.players_taught_rumbles: set[str] = set()  # the players who have felt both patterns
        self._preferences = preferences
        self._driver: SdlGamepadDriver | None = None
        self._is_listening = True
        self._is_closed = False
        self._rumbles: dict[Pad, tuple[RumblePattern, float]] = {}  # each with the seconds that it has run
        self._running: set[Pad] = set()
        self._polled_at = 0.0
        self._screen_saver = ScreenSaverGuard()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)
        self._driver_imported.connect(self._open_driver)

    @property
    def is_driver_loaded(self) -> bool:
        return self._driver is not None

    def start(self) -> None:
        """Load SDL on another thread, and then begin polling."""
        Thread(target=self._import_driver, name="sdl", daemon=True).start()

    def close(self) -> None:
        self.set_listening(False)
        self._screen_saver.close()
        driver, self._driver, self._is_closed = self._driver, None, True
        if driver:
            driver.close()

    def set_listening(self, is_listening: bool) -> None:
        """Turn input on or off with the window's focus. What is pressed while it is off is thrown away."""
        if is_listening == self._is_listening:
            return
        if is_listening:
            self.poll()
        self._is_listening = is_listening
        self._polled_at = self.now()
        if not is_listening:
            self.stop_rumbles()
            for pad in self.pads:
                pad.held.clear()
        self._update_poll_timer()

    def poll(self) -> None:
        for event in list(self._driver.poll()) if self._driver else ():
            self._handle_event(event)
        if self.pads and self._is_listening:
            seconds, self._polled_at = self.now() - self._polled_at, self.now()
            seconds = min(seconds, LONGEST_STEP)
            self.polled.emit(seconds)
            self._update_rumble_motors(seconds)

    def set_last_used(self, pad: Pad | None) -> None:
        """Note which controller was used last. `None` stands for the mouse and the keyboard."""
        if pad is None:
            self.last_acting = None
        else:
            self._screen_saver.note_activity()
        if pad is not self.last_used:
            self.last_used = pad
            self.changed.emit()

    def assign_to_next_seat(self, pad: Pad, seats: Seats) -> None:
        if seat := self.owners.assign_to_next_seat(pad, seats):
            self.rumble(pad, NOTIFY)
            words = translate("Gamepad", "{name} has a controller")
            self._narrator.announce(words.format(name=display_name(seat)))
        self.changed.emit()

    def rumble_pad_for(self, seat: Seat, seats: Seats) -> Pad | None:
        """Return the seat's own controller, or else the one being passed round, if it can rumble."""
        last = self.last_acting
        pads = self.owners.pads_of(seat) or ([last] if last and not self.owners.owner_of(last, seats) else [])
        return next((pad for pad in pads if pad.can_rumble and self._preferences.current.rumble), None)

    def rumble(self, pad: Pad, rumble: RumblePattern) -> None:
        """Start a rumble, replacing the pad's last. All that start between two polls start together."""
        if self._is_listening and pad in self.pads and pad.can_rumble:
            self._rumbles[pad] = rumble, 0

    def stop_rumbles(self) -> None:
        self._rumbles.clear()
        self._update_rumble_motors(0)

    def _import_driver(self) -> None:
        try:
            from mdapp.ui.gamepad.sdl import SdlGamepadDriver
        except (ImportError, OSError, ValueError) as error:
            logging.getLogger(__name__).warning("No controllers: %s", error)
        else:
            self._driver_imported.emit(SdlGamepadDriver)

    def _open_driver(self, driver: type["SdlGamepadDriver"]) -> None:
        try:
            self._driver = None if self._is_closed else driver()
        except OSError as error:
            logging.getLogger(__name__).warning("No controllers: %s", error)
        self._update_poll_timer()

    def _update_poll_timer(self) -> None:
        if self._driver and self._is_listening:
            self._timer.start(POLL_MS if self.pads else SEARCH_MS)
        else:
            self._timer.stop()

    def _handle_event(self, event: PadEvent) -> None:
        match event:
            case PadConnected(pad):
                self.pads.append(pad)
                self._polled_at = self.now()
                if self.owners.restore_owner(pad):
                    self.rumble(pad, NOTIFY)
                self._update_poll_timer()
                self.set_last_used(pad)
            case PadDisconnected(pad):
                self._handle_unplug(pad)
            case PadBatteryEmpty(pad):
                self.gamepad_lost.emit(pad, True)
            case PadButtonChanged(pad, control, is_down) if self._is_listening:
                is_swapped = self._preferences.current.swap_buttons
                self._handle_button(pad, _SWAPPED.get(control, control) if is_swapped else control, is_down)
            case PadAxesMoved(pad, left, right, trigger):
                is_swapped = self._preferences.current.swap_sticks and pad.has_two_sticks
                sticks = (right, left) if is_swapped else (left, right)
                pad.main_stick, pad.other_stick = (_apply_dead_zone(each, STICK_DEAD_ZONE) for each in sticks)
                pad.trigger = abs(_apply_dead_zone(trigger, TRIGGER_DEAD_ZONE))
                if self._is_listening and max(map(abs, (*sticks, trigger))) > 2 * STICK_DEAD_ZONE:
                    self.set_last_used(pad)

    def _handle_button(self, pad: Pad, control: Control, is_down: bool) -> None:
        if is_down:
            pad.held.add(control)
            self.set_last_used(pad)
            self.pressed.emit(pad, control)
        elif control in pad.held:
            pad.held.remove(control)
            self.released.emit(pad, control)

    def _handle_unplug(self, pad: Pad) -> None:
        self.pads.remove(pad)
        self.gamepad_lost.emit(pad, False)
        self.owners.on_unplugged(pad)
        self._running.discard(pad)
        self._rumbles.pop(pad, None)
        self.last_acting = None if self.last_acting is pad else self.last_acting
        self.last_used = next(iter(self.pads), None) if self.last_used is pad else self.last_used
        self._update_poll_timer()
        self.changed.emit()

    def _update_rumble_motors(self, seconds: float) -> None:
        has_failed = False
        for pad in {*self._rumbles, *self._running}:
            rumble, run = self._rumbles.pop(pad, (NO_RUMBLE, 0))
            if run < rumble.total_seconds:
                self._rumbles[pad] = rumble, run + seconds
            level = rumble.level_at(run) * self._preferences.current.rumble
            (self._running.add if level else self._running.discard)(pad)
            if self._driver and not self._driver.rumble(pad, level) and level:
                has_failed = True
        if has_failed:
            self.rumble_failed.emit()


def _apply_dead_zone(reading: complex, dead_zone: float) -> complex:
    reach = min(1, abs(reading))
    return reading / abs(reading) * (reach - dead_zone) / (1 - dead_zone) if reach > dead_zone else 0j
