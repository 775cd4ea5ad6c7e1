"""The camera of a table, which leans in on a big moment and shakes at an impact."""

import math

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from mdapp.ui.scene.animator import Animator, Ease, Script, Tween

CLOSEST = 1.5  # the players are keeping track of places, so most of the board stays in sight
LEAN_SECONDS, SHAKE_SECONDS = 0.2, 0.12
HARDEST_SHAKE = 12  # scene units


class Camera(QObject):
    """Says which part of the scene the view shows. With reduced motion it never moves.

    A script that leans in also leans back, before any piece moves that is no part of its moment.
    """

    moved = Signal()

    def __init__(self, animator: Animator) -> None:
        super().__init__(animator)
        self._animator = animator
        self.zoom, self._focus, self._jolt = 1.0, QPointF(), QPointF()
        self.is_moving = False

    @property
    def is_at_rest(self) -> bool:
        return self.zoom == 1 and self._jolt.isNull()

    def framing(self, at_rest: QRectF) -> QRectF:
        """Return what is seen now, given what is seen at rest. It is as near the focus as the edges allow."""
        seen = QRectF(QPointF(), at_rest.size() / self.zoom)
        slack, way = (at_rest.size() - seen.size()) / 2, self._focus - at_rest.center()
        pull = (1 - 1 / self.zoom) / (1 - 1 / CLOSEST)
        x = min(max(way.x() * pull, -slack.width()), slack.width())
        y = min(max(way.y() * pull, -slack.height()), slack.height())
        seen.moveCenter(at_rest.center() + QPointF(x, y) + self._jolt)
        return seen

    def lean_in(self, at: QPointF, zoom: float) -> Script:
        self._focus = at
        yield from self._zoom_to(1 if self._animator.pace.reduced_motion else min(zoom, CLOSEST))

    def lean_back(self) -> Script:
        yield from self._zoom_to(1)

    def shake(self, force: float) -> None:
        """Shake the picture for a moment, with a force from 0 to 1. Nothing waits for it."""

        def update(t: float) -> None:
            reach = HARDEST_SHAKE * force * (1 - t)
            self._move(self.zoom, QPointF(math.cos(15 * t), 0.6 * math.sin(21 * t)) * reach, t)

        if not (self._animator.pace.reduced_motion or self._animator.pace.is_skipping):
            seconds = SHAKE_SECONDS * min(1, self._animator.pace.speed)  # a slow game shakes no longer
            self._animator.play_in_background(iter([Tween(seconds, update, Ease.Linear)]))

    def reset(self) -> None:
        if not self.is_at_rest:
            self._move(1, QPointF(), 1)

    def _zoom_to(self, zoom: float) -> Script:
        def update(t: float) -> None:
            self._move(start * (1 - t) + zoom * t, self._jolt, t)

        if (start := self.zoom) != zoom:
            yield Tween(LEAN_SECONDS, update, Ease.InOutSine)
            yield Tween(0.02)  # so that what follows is not drawn in the same costly frame

    def _move(self, zoom: float, jolt: QPointF, progress: float) -> None:
        self.zoom, self._jolt, self.is_moving = zoom, jolt, progress < 1
        self.moved.emit()
