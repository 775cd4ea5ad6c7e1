"""How each player's face looks just now. It is told only what the whole table has been shown."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QObject, QPointF, Signal

from mdapp.ui.cast.expression import Expression, Mood

BLINK_TICKS = 29  # of the ambient timer, from one blink to the next
GAZE_STEPS = 2  # to each side, so that eyes that follow a piece are seldom painted again


class Cast(QObject):
    """The moods of the players at a table, and where they look."""

    changed = Signal()
    reacted = Signal()
    remark_invited = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.featured: Mapping[int, Mood] = {}  # by seat, those whom the moment is about
        self.contender: int | None = None  # who has the cup beside them, as their move could win or has
        self.is_still = False  # nobody blinks or looks about
        self._onlookers: Mood | None = None
        self._thinker: int | None = None
        self._attention = QPointF()
        self._tick = 0

    def react(self, featured: Mapping[int, Mood], onlookers: Mood | None = None) -> None:
        """Show some seats' moods in close-up, and the rest's, until the next reaction or the move's end."""
        self.featured, self._onlookers = featured, onlookers
        self.changed.emit()
        self.reacted.emit()

    def invite_remark(self) -> None:
        """Let a featured computer player say something. Only a rare moment is worth it."""
        self.remark_invited.emit()

    def look_at(self, point: QPointF) -> None:
        """Turn all eyes to a point of the scene."""
        self._attention = point
        self.changed.emit()

    def calm_down(self, thinker: int | None = None) -> None:
        """End any reaction. The player who is to move thinks, and all look at the middle of the board."""
        self._thinker, self.contender, self._attention = thinker, None, QPointF()
        self.react({})

    def set_tick(self, tick: int) -> None:
        """Step the blinking, as `Scene.animate_ambient` does the board. Nobody blinks at tick 0."""
        self._tick = tick
        self.changed.emit()

    def expression_of(self, seat: int, at: QPointF) -> Expression:
        """Return the expression of a seat's face, which is at this point of the scene."""
        reaction = self.featured.get(seat, self._onlookers)
        mood = reaction or (Mood.THINKING if seat == self._thinker else Mood.WAITING)
        if self.is_still:
            return Expression(mood)
        way = self._attention - at
        reach = max(60, math.hypot(way.x(), way.y())) / GAZE_STEPS
        gaze = round(way.x() / reach) / GAZE_STEPS, round(way.y() / reach) / GAZE_STEPS
        is_due = self._tick > 0 and (self._tick + 11 * seat) % (BLINK_TICKS + 2 * seat) == 0
        return Expression(mood, gaze, is_due and not reaction)
