"""The click that brings the window forward does nothing else."""

import math

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QWindow

from mdapp.ui.input.press_guard import AFTER_A_CLICK, PressGuard
from mdapp.ui.input.presses import is_pointer_press

SAME_CLICK_SECONDS = 0.25  # a system sends that click just before the focus, or just after it


class ActivationClickFilter(QObject):
    """Install it before the `PressGuard`, which must see every press."""

    def __init__(self, window: QWindow, presses: PressGuard) -> None:
        super().__init__(window)
        self._presses = presses
        self._activated_at = -math.inf  # in the future, while another window has the focus
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._activated_at = math.inf
        elif event.type() == QEvent.Type.FocusIn:
            self._activated_at = min(self._activated_at, self._presses.now())
        elif is_pointer_press(event) and self._presses.now() - self._activated_at < SAME_CLICK_SECONDS:
            self._activated_at = -math.inf
            self._presses.await_quiet(AFTER_A_CLICK)  # it may be a double click
            return True
        return False
