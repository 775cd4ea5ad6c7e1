"""The click that brings the window forward makes no move."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QPointerEvent, QWindow

from mdapp.ui.input.press_guard import AFTER_A_CLICK, PressGuard
from mdapp.ui.input.presses import is_pointer_press

SAME_CLICK_SECONDS = 0.25  # a system sends that click just before the focus, or just after it


class ActivationClickFilter(QObject):
    """Install it before the `PressGuard`, which must see every press."""

    def __init__(self, window: QWindow, presses: PressGuard, makes_move: Callable[[QPoint], bool]) -> None:
        """`makes_move` says whether a click at a point of the window could be a move."""
        super().__init__(window)
        self._presses, self._makes_move = presses, makes_move
        self._activated_at = -math.inf  # in the future, while another window has the focus
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._activated_at = math.inf
        elif event.type() == QEvent.Type.FocusIn:
            self._activated_at = min(self._activated_at, self._presses.now())
        elif isinstance(event, QPointerEvent) and is_pointer_press(event):
            activated_at, self._activated_at = self._activated_at, -math.inf
            is_activating = self._presses.now() - activated_at < SAME_CLICK_SECONDS
            if is_activating and self._makes_move(event.point(0).position().toPoint()):
                self._presses.await_quiet(AFTER_A_CLICK)  # it may be a double click
                return True
        return False
