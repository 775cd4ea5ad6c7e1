"""A controller's presses, as the keys and the focus that the window already knows."""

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
from mdapp.ui.gamepad.pad import WAYS, Control, Pad
from mdapp.ui.gamepad.steering import steer
from mdapp.ui.widgets.basic import lineage
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.tabbing import stops_in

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


class PadKeys:
    def __init__(self, window: QWidget, navigator: Navigator) -> None:
        self._window, self._navigator = window, navigator
        self._holder: Pad | None = None  # of Space
        self._way_back: dict[tuple[QWidget, complex], QWidget] = {}  # of the last step alone
        navigator.moved.connect(self._way_back.clear)  # or it would keep a page that has been left

    @property
    def front(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._window

    @property
    def focus(self) -> QWidget:
        return QApplication.activePopupWidget() or self.front.focusWidget() or self.front

    def press(self, pad: Pad, control: Control) -> None:
        focus, is_in_menu = self.focus, QApplication.activePopupWidget() is not None
        is_sliding = isinstance(focus, QAbstractSlider) and control in (Control.LEFT, Control.RIGHT)
        is_in_list = isinstance(focus, QAbstractItemView) and control in (Control.UP, Control.DOWN)
        if control in WAYS and not (is_in_menu or is_sliding or is_in_list):
            self._steer(WAYS[control])
        elif control in _KEYS:
            self._tap(_KEYS[control])
        elif control is not Control.CONFIRM:
            pass
        elif isinstance(focus, QAbstractItemView) and not is_in_menu:
            if focus.currentIndex().isValid():
                focus.activated.emit(focus.currentIndex())  # on a Mac, Return would rename the file
        elif is_in_menu or (isinstance(self.front, QFileDialog) and not isinstance(focus, QAbstractButton)):
            self._tap(Key.Key_Return)
        elif isinstance(focus, QLineEdit):
            OnScreenKeyboard(self._navigator.sheet or self._navigator.page, focus)
        elif self._holder is None:
            self._holder = pad
            self._send(QEvent.Type.KeyPress, Key.Key_Space)

    def release(self, pad: Pad, control: Control) -> None:
        if control is Control.CONFIRM and pad is self._holder:
            self._holder = None
            self._send(QEvent.Type.KeyRelease, Key.Key_Space)

    def forget(self, pad: Pad | None = None) -> None:
        """A press that will never be let go must choose nothing."""
        if self._holder and pad in (None, self._holder):
            self._holder = None
            if isinstance(focus := self.focus, QAbstractButton):
                focus.setDown(False)

    def _steer(self, way: complex) -> None:
        """The opposite press undoes a step, though another stop may be nearer."""
        start = self.focus
        steer(start, self._stops(), way, self._way_back.get((start, way)))
        self._way_back.clear()
        self._way_back[self.focus, -way] = start

    def _stops(self) -> list[QWidget]:
        cover = next((each for each in lineage(self.focus) if isinstance(each, Overlay)), self.front)
        if cover is not self._window:
            return stops_in(cover)
        on_page = self._navigator.page.tab_stops()
        return on_page + [each for each in stops_in(cover) if not self._navigator.page.isAncestorOf(each)]

    def _tap(self, key: Key) -> None:
        self._send(QEvent.Type.KeyPress, key)
        self._send(QEvent.Type.KeyRelease, key)

    def _send(self, kind: QEvent.Type, key: Key) -> None:
        # A window passes its keys on to any menu that is open.
        if handle := (QApplication.activeModalWidget() or self._window).windowHandle():
            QCoreApplication.sendEvent(handle, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))
