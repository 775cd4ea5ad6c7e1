"""Turns gamepad presses into the key events and focus moves that the window already handles."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLineEdit,
    QWidget,
)

from mdapp.app.gamepad.keyboard import OnScreenKeyboard
from mdapp.app.navigator import Navigator
from mdapp.ui.gamepad.bindings import GamepadSteered
from mdapp.ui.gamepad.navigation import move_focus
from mdapp.ui.gamepad.pad import DIRECTIONS, Control, Pad
from mdapp.ui.widgets.layout import ancestry
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.tabbing import tab_stops_in

Key = Qt.Key

_KEYS = {
    Control.BACK: Key.Key_Escape,
    Control.PREVIOUS: Key.Key_Backtab,
    Control.NEXT: Key.Key_Tab,
    Control.UP: Key.Key_Up,
    Control.DOWN: Key.Key_Down,
    Control.LEFT: Key.Key_Left,
    Control.RIGHT: Key.Key_Right,
}


class GamepadKeyEmulator:
    def __init__(self, window: QWidget, navigator: Navigator) -> None:
        self._window, self._navigator = window, navigator
        self._space_holder: Pad | None = None  # the gamepad that is holding Space down
        self._reverse_step: dict[tuple[QWidget, complex], QWidget] = {}  # undoes the last move of the focus
        navigator.navigated.connect(self._reverse_step.clear)  # or it would keep a page that has been left

    @property
    def front_window(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._window

    @property
    def focused_widget(self) -> QWidget:
        return QApplication.activePopupWidget() or self.front_window.focusWidget() or self.front_window

    @property
    def can_confirm(self) -> bool:
        """True if the focus is on something that a press takes."""
        focus = self.focused_widget
        is_choice = isinstance(focus, QAbstractButton | QLineEdit | QAbstractItemView)
        return (is_choice and focus.isEnabled()) or self.front_window is not self._window

    def on_button_pressed(self, pad: Pad, control: Control) -> None:
        focus, is_in_menu = self.focused_widget, QApplication.activePopupWidget() is not None
        is_sliding = isinstance(focus, QAbstractSlider) and control in (Control.LEFT, Control.RIGHT)
        is_in_list = isinstance(focus, QAbstractItemView) and control in (Control.UP, Control.DOWN)
        is_in_file_dialog = isinstance(self.front_window, QFileDialog)
        if control in DIRECTIONS and not (is_in_menu or is_sliding or is_in_list):
            self._move_focus(DIRECTIONS[control])
        elif control in _KEYS:
            self._press_and_release_key(_KEYS[control])
        elif control is not Control.CONFIRM:
            pass
        elif isinstance(focus, QAbstractItemView) and not is_in_menu:
            if focus.currentIndex().isValid():
                focus.activated.emit(focus.currentIndex())  # on a Mac, Return would rename the file
        elif is_in_menu or (is_in_file_dialog and not isinstance(focus, QAbstractButton)):
            self._press_and_release_key(Key.Key_Return)
        elif isinstance(focus, QLineEdit):
            OnScreenKeyboard(self._navigator.sheet or self._navigator.page, focus)
        elif self._space_holder is None:
            self._space_holder = pad
            self._send_key_event(QEvent.Type.KeyPress, Key.Key_Space)

    def on_button_released(self, pad: Pad, control: Control) -> None:
        if control is Control.CONFIRM and pad is self._space_holder:
            self._space_holder = None
            self._send_key_event(QEvent.Type.KeyRelease, Key.Key_Space)

    def cancel_held_press(self, pad: Pad | None = None) -> None:
        """Cancel a held press whose release will never come, so that it clicks nothing."""
        if self._space_holder and pad in (None, self._space_holder):
            self._space_holder = None
            if isinstance(focus := self.focused_widget, QAbstractButton):
                focus.setDown(False)

    def _move_focus(self, direction: complex) -> None:
        """Move the focus in a direction. The opposite press undoes it, even if another widget is nearer."""
        start, stops = self.focused_widget, self._focusable_widgets()
        steered = (each for each in ancestry(start) if isinstance(each, GamepadSteered))
        if not any(each.steer(start, stops, direction) for each in steered):
            move_focus(start, stops, direction, self._reverse_step.get((start, direction)))
        self._reverse_step.clear()
        self._reverse_step[self.focused_widget, -direction] = start

    def _focusable_widgets(self) -> list[QWidget]:
        overlays = (each for each in ancestry(self.focused_widget) if isinstance(each, Overlay))
        cover = next(overlays, self.front_window)
        if cover is not self._window:
            return tab_stops_in(cover)
        on_page = self._navigator.page.tab_stops()
        return on_page + [each for each in tab_stops_in(cover) if not self._navigator.page.isAncestorOf(each)]

    def _press_and_release_key(self, key: Key) -> None:
        self._send_key_event(QEvent.Type.KeyPress, key)
        self._send_key_event(QEvent.Type.KeyRelease, key)

    def _send_key_event(self, kind: QEvent.Type, key: Key) -> None:
        # A window passes its keys on to any menu that is open.
        if handle := (QApplication.activeModalWidget() or self._window).windowHandle():
            QCoreApplication.sendEvent(handle, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))
