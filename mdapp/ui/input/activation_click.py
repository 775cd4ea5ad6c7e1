"""The click that brings the window forward, or closes a menu, makes no move."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication

from mdapp.ui.input.away_state import AwayState
from mdapp.ui.input.presses import is_pointer_press
from mdapp.ui.input.stray_press import AFTER_A_CLICK, StrayPressFilter

SAME_CLICK_SECONDS = 0.25  # a system sends that click just before the change, or just after it


class ActivationClickFilter(QObject):
    """Drops a click on the board that only activates the window or closes a menu.

    Install it before the `StrayPressFilter`, which must see every press.
    """

    def __init__(
        self,
        window: QWindow,
        away: AwayState,
        presses: StrayPressFilter,
        makes_move: Callable[[QPoint], bool],
    ) -> None:
        """`makes_move` says whether a click at a point of the window could be a move."""
        super().__init__(window)
        self._away, self._presses, self._makes_move = away, presses, makes_move
        self._returned_at = -math.inf  # in the future, while the players are away
        away.changed.connect(self._on_away_changed)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A press for an open menu may pass through here. Windows sends it again once the menu has closed.
        if is_pointer_press(event) and not QApplication.activePopupWidget():
            returned_at, self._returned_at = self._returned_at, -math.inf
            is_return = self._presses.now() - returned_at < SAME_CLICK_SECONDS
            if is_return and self._makes_move(event.point(0).position().toPoint()):
                self._presses.debounce(AFTER_A_CLICK)  # it may be a double click
                return True
        return False

    def _on_away_changed(self) -> None:
        self._returned_at = math.inf if self._away.is_away else min(self._returned_at, self._presses.now())
