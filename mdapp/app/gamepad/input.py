"""Dispatches gamepad input. A press runs the page's binding for it, or else acts as a key would."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from mdapp.app.actions import ActionHandlers
from mdapp.app.gamepad.badges import ButtonBadges, Glyph
from mdapp.app.gamepad.keys import GamepadKeyEmulator
from mdapp.app.gamepad.legend import FocusRing, GamepadLegend
from mdapp.app.navigator import Navigator
from mdapp.app.widgets.message_card import MessageStack
from mdapp.ui.gamepad.bindings import GamepadAware, GamepadBinding, button_label
from mdapp.ui.gamepad.navigation import scroll_nearest_area
from mdapp.ui.gamepad.pad import DIRECTIONS, Control, Pad
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.input.presses import is_pointer_press
from mdapp.ui.services import Services
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.widgets.layout import ancestry

REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.13  # seconds
PUSH_THRESHOLD, RELEASE_THRESHOLD = 0.55, 0.35  # of a stick that acts as the D-pad
POINT_THRESHOLD = 0.7  # of a stick that points, so that its way back to the centre points at nothing
SCROLL_SPEED = 900  # pixels a second
REFUSAL_SECONDS = 2.5
# How long the legend and the ring may be out of date, unless there is a press or a new focus.
LEGEND_REFRESH_SECONDS = 0.2
_KEYS = {Control.CONFIRM: Qt.Key.Key_Space, Control.BACK: Qt.Key.Key_Escape}


class GamepadDispatcher(QObject):
    def __init__(
        self,
        window: QWidget,
        services: Services,
        navigator: Navigator,
        handlers: Callable[[], ActionHandlers],
    ) -> None:
        super().__init__(window)
        self.legend, self._ring, self.badges = GamepadLegend(), FocusRing(window), ButtonBadges(window)
        self._window, self._services, self._navigator, self._handlers = window, services, navigator, handlers
        self._pads = pads = services.gamepads
        self._keys = GamepadKeyEmulator(window, navigator)
        self._held_directions: dict[Pad, tuple[Control, float]] = {}  # each with the time of its next step
        self._refusal = ("", 0.0)  # its text, and the time until which it is shown
        self._stale_at = 0.0
        window.windowHandle().installEventFilter(self)
        pads.pressed.connect(self._on_button_pressed)
        pads.released.connect(self._keys.on_button_released)
        pads.polled.connect(self._on_gamepads_polled)
        pads.gamepad_lost.connect(self._on_gamepad_lost)
        pads.changed.connect(self._on_gamepads_changed)
        navigator.navigated.connect(pads.stop_rumbles)
        navigator.navigated.connect(self.badges.clear)  # or they would keep a page that has been left

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Note that the keyboard or mouse is in use, so that the controller legend goes."""
        if (event.type() == QEvent.Type.KeyPress or is_pointer_press(event)) and event.spontaneous():
            self._pads.set_last_used(None)
        return False

    def gamepad_bindings(self) -> list[GamepadBinding]:
        """Return the bindings of the widget nearest the focus, and the defaults for the other controls."""
        aware = (each for each in ancestry(self._keys.focused_widget) if isinstance(each, GamepadAware))
        own = next((each.gamepad_bindings() for each in aware), [])
        usual = [
            #: What a controller's main button does.
            GamepadBinding(Control.CONFIRM, translate("Gamepad", "Select") if self._keys.can_confirm else ""),
            #: A button that goes to the page before.
            GamepadBinding(Control.BACK, translate("Window", "Back")),
        ]
        if not self._is_blocked:
            usual.append(self._start_button_binding())
        usual = [binding for binding in usual if binding.control not in {each.control for each in own}]
        working = (binding for binding in own + usual if binding.label or binding.act)
        return sorted(working, key=lambda binding: binding.control.value)

    @property
    def _is_blocked(self) -> bool:
        """True while a message, a menu or the file picker is in front."""
        return self._keys.front_window is not self._window or bool(MessageStack.of(self._window).cards)

    def _start_button_binding(self) -> GamepadBinding:
        handlers = self._handlers()
        name = "pause" if "pause" in handlers else "settings"
        #: A button, and a verb.
        label = translate("Window", "Pause") if name == "pause" else translate("Settings", "Settings")
        return GamepadBinding(Control.START, label, lambda _: handlers[name]())

    def _on_button_pressed(self, pad: Pad, control: Control) -> None:
        self._stale_at = 0
        if act := self._bound_act(pad, control):
            act(pad)
            return
        if control in DIRECTIONS:
            self._held_directions[pad] = control, self._pads.now() + REPEAT_DELAY
        self._press_key_unless_refused(pad, control)

    def _bound_act(self, pad: Pad, control: Control) -> Callable[[Pad], object] | None:
        bindings = (binding for binding in self.gamepad_bindings() if binding.control is control)
        return next((binding.act for binding in bindings if binding.applies_to(pad)), None)

    def _press_key_unless_refused(self, pad: Pad, control: Control) -> None:
        is_on_page = not (self._is_blocked or self._navigator.sheet)
        if refusal := self._navigator.page.gamepad_refusal(pad, control) if is_on_page else "":
            self._refusal = refusal, self._pads.now() + REFUSAL_SECONDS
            self._services.narrator.announce(refusal, kind=SpeechKind.ANSWER)
        else:
            self._pads.last_acting, self._refusal, self._stale_at = pad, ("", 0), 0
            self._keys.on_button_pressed(pad, control)

    def _on_gamepads_polled(self, seconds: float) -> None:
        for pad in self._pads.pads:
            if pad.main_stick or pad in self._held_directions:
                self._auto_repeat_direction(pad)
            if pad.other_stick:
                self._point_or_scroll(pad, seconds)
        if self._pads.now() >= self._stale_at:
            self._ring.surround(self._keys.focused_widget if self._pads.last_used else None)
            self._refresh_legend()
        self.badges.follow()

    def _point_or_scroll(self, pad: Pad, seconds: float) -> None:
        if point := self._bound_act(pad, Control.OTHER_STICK):
            if abs(pad.other_stick) > POINT_THRESHOLD:
                point(pad)
        elif distance := round(SCROLL_SPEED * seconds * pad.other_stick.imag):
            scroll_nearest_area(self._keys.focused_widget, distance)
            self._stale_at = 0

    def _auto_repeat_direction(self, pad: Pad) -> None:
        """Repeat a held D-pad direction. The stick acts as the D-pad, unless the page has bound it."""
        now, (before, due) = self._pads.now(), self._held_directions.get(pad, (None, 0))
        direction = next((control for control in DIRECTIONS if control in pad.held), None)
        is_pushed = abs(pad.main_stick) > (RELEASE_THRESHOLD if before else PUSH_THRESHOLD)
        if not direction and is_pushed and not self._is_bound(Control.MAIN_STICK):
            pushes = {control: (pad.main_stick / axis).real for control, axis in DIRECTIONS.items()}
            direction = max(pushes, key=lambda each: pushes[each] * (1.3 if each is before else 1))
        if direction is None:
            self._held_directions.pop(pad, None)
        elif direction is not before or now >= due:
            wait = REPEAT_INTERVAL if direction is before else REPEAT_DELAY
            self._held_directions[pad] = direction, now + wait
            self._press_key_unless_refused(pad, direction)

    def _is_bound(self, control: Control) -> bool:
        return any(binding.control is control for binding in self.gamepad_bindings())

    def _refresh_legend(self) -> None:
        pad, (refusal, until) = self._pads.last_used, self._refusal
        self._stale_at = self._pads.now() + LEGEND_REFRESH_SECONDS
        bindings = [binding for binding in self.gamepad_bindings() if binding.label]
        glyphs = [(each, glyph) for each in bindings if pad and (glyph := self._glyph_for(each, pad))]
        self.badges.show({binding.widget: glyph for binding, glyph in reversed(glyphs) if binding.widget})
        if self._pads.now() < until:
            entries = [("", refusal)]
        elif pad:
            entries = [(label, binding.label) for binding, (label, _) in glyphs]
        else:
            keyed = (binding for binding in bindings if binding.control in _KEYS)
            entries = [(key_name(_KEYS[binding.control]), binding.label) for binding in keyed]
        self.legend.show_entries(entries, pad.make if pad else None)

    def _glyph_for(self, binding: GamepadBinding, touched: Pad) -> Glyph | None:
        """Return the button on a gamepad that may use the binding, if there is one."""
        holder = next(filter(binding.applies_to, (touched, *self._pads.pads)), None)
        if holder is None or binding.control in holder.missing_controls:
            return None
        return button_label(binding.control, holder, self._services.settings), holder.make

    def _on_gamepads_changed(self) -> None:
        """Show the legend once a gamepad has been used, and keep it for as long as one is connected."""
        pads, self._stale_at = self._pads, 0
        self.legend.setVisible(bool(pads.last_used or (pads.pads and not self.legend.isHidden())))
        if not pads.last_used:
            self._ring.hide()
            self.badges.clear()
        # A controller cannot reach the system's own file dialog.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, bool(pads.last_used))

    def _on_gamepad_lost(self, pad: Pad, is_flat: bool) -> None:
        self._keys.cancel_held_press(pad)
        self._held_directions.pop(pad, None)
        if not self._navigator.sheet:
            self._navigator.page.on_gamepad_lost(pad, is_flat=is_flat)

    def on_focus_changed(self, has_focus: bool) -> None:
        """Take gamepad input only while the window has the focus. Moves within the window call this too."""
        self._stale_at = 0
        if not has_focus:
            self._keys.cancel_held_press()
        self._pads.set_listening(has_focus)
