"""A player's avatar as it hops across the journey's map."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import paint_avatar

HOP_MS = 300
START_DELAY_HOPS = 2  # while the page fades in


class HoppingAvatar(QWidget):
    landed = Signal()  # from each hop
    arrived = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.seat: Seat | None = None  # while it hops
        self._path: Sequence[Callable[[], QRectF]] = ()
        self._hops = 0
        self.animation = QVariantAnimation(self)
        self.animation.valueChanged.connect(self._on_animation_step)
        self.animation.finished.connect(self.stop)
        self.hide()

    def start_hopping(self, seat: Seat, path: Sequence[Callable[[], QRectF]]) -> None:
        """Hop along a path. Each rectangle is asked for as it's needed, since the map may be resized."""
        self.seat, self._path, self._hops = seat, path, 0
        self.animation.setCurrentTime(0)
        self.animation.setKeyValues([(0.0, float(-START_DELAY_HOPS)), (1.0, len(path) - 1.0)])
        self.animation.setDuration(HOP_MS * (START_DELAY_HOPS + len(path) - 1))
        self.animation.start()
        self.raise_()
        self.show()

    def stop(self) -> None:
        self.animation.stop()
        self.seat = None
        self.hide()
        self.arrived.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.seat:
            with QPainter(self) as painter:
                painter.setRenderHints(art.SMOOTH)
                paint_avatar(painter, self.seat, QRectF(self.rect()))

    def _on_animation_step(self, hops: float) -> None:
        done, part = divmod(max(0, hops), 1)
        start, end = (self._path[min(int(done) + n, len(self._path) - 1)]() for n in (0, 1))
        lift = QPointF(0, 0.8 * start.height() * math.sin(math.pi * part))
        self.resize(start.size().toSize())
        self.move((start.topLeft() * (1 - part) + end.topLeft() * part - lift).toPoint())
        if done > self._hops:
            self._hops = int(done)
            self.landed.emit()
