"""Presses that were meant to skip an animation must not act on whatever follows it."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, QRect
from PySide6.QtGui import QKeyEvent

from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.input.presses import is_pointer_press

SAME_PLACE = 16  # pixels


@dataclass(frozen=True)
class DebounceRule:
    """How long pressing must pause before a press counts. Unless `everywhere`, a press elsewhere counts."""

    seconds: float
    everywhere: bool = False
    for_keys: bool = True


BEFORE_A_PAGE = DebounceRule(1.0, everywhere=True)
BEFORE_A_SECRET = BEFORE_A_TURN = DebounceRule(1.0)
BEFORE_A_CHOICE = DebounceRule(0.5)
AFTER_A_CLICK = DebounceRule(0.5, for_keys=False)  # on whatever the click has put under the pointer


class StrayPressFilter(QObject):
    """A window's filter that drops repeated presses, so that they do not hit what has just appeared."""

    def __init__(self) -> None:
        super().__init__()
        self.now: Callable[[], float] = time.monotonic
        self._rule: DebounceRule | None = None
        self._pressed_at = -math.inf
        self._place: QPointF | None = None  # of the last press; a key has none
        self._late_area, self._late_until = QRect(), -math.inf

    def debounce(self, rule: DebounceRule) -> None:
        """Ignore presses until they pause, as something has appeared that they may not be meant for."""
        self._rule = rule

    def drop_late_press(self, area: QRect, seconds: float) -> None:
        """For some seconds, drop one key or one press on an area of the screen, whose choice has gone."""
        self._late_area, self._late_until = area, self.now() + seconds

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_pointer_press(event):
            return self._register_press(event.point(0).globalPosition())
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in CONFIRM_KEYS:
                return self._register_press(None)
            self._late_until = -math.inf
            if self._rule and not self._rule.everywhere:
                self._rule = None
        return False

    def _register_press(self, place: QPointF | None) -> bool:
        """Record a press, and return True if it is to be dropped."""
        if rule := self._rule:
            is_repeat = rule.everywhere or self._is_same_as_last_press(place, rule)
            if not is_repeat or self.now() - self._pressed_at >= rule.seconds:
                self._rule = None
        self._pressed_at, self._place = self.now(), place
        if self.now() < self._late_until and (place is None or self._late_area.contains(place.toPoint())):
            self._late_until = -math.inf
            return True
        return self._rule is not None

    def _is_same_as_last_press(self, place: QPointF | None, rule: DebounceRule) -> bool:
        if place is None or self._place is None:
            return place is self._place and rule.for_keys
        return (place - self._place).manhattanLength() < SAME_PLACE
