"""A traveller's face on its way over the map."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.style import art
from mdapp.ui.widgets.tokens import paint_token

HOP_MS = 300
WAIT = 2  # hops, while the page fades in


class Walker(QWidget):
    landed = Signal()  # from each hop
    arrived = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.seat: Seat | None = None  # while it walks
        self._way: Sequence[Callable[[], QRectF]] = ()
        self._hops = 0
        self.clock = QVariantAnimation(self)
        self.clock.valueChanged.connect(self._move)
        self.clock.finished.connect(self.stop)
        self.hide()

    def follow(self, seat: Seat, way: Sequence[Callable[[], QRectF]]) -> None:
        """Each place on the `way` is asked for as it is needed, since the map may be resized."""
        self.seat, self._way, self._hops = seat, way, 0
        self.clock.setCurrentTime(0)
        self.clock.setKeyValues([(0.0, float(-WAIT)), (1.0, len(way) - 1.0)])
        self.clock.setDuration(HOP_MS * (WAIT + len(way) - 1))
        self.clock.start()
        self.raise_()
        self.show()

    def stop(self) -> None:
        self.clock.stop()
        self.seat = None
        self.hide()
        self.arrived.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.seat:
            with QPainter(self) as painter:
                painter.setRenderHints(art.SMOOTH)
                paint_token(painter, self.seat, QRectF(self.rect()))

    def _move(self, hops: float) -> None:
        done, part = divmod(max(0, hops), 1)
        start, end = (self._way[min(int(done) + n, len(self._way) - 1)]() for n in (0, 1))
        lift = QPointF(0, 0.8 * start.height() * math.sin(math.pi * part))
        self.resize(start.size().toSize())
        self.move((start.topLeft() * (1 - part) + end.topLeft() * part - lift).toPoint())
        if done > self._hops:
            self._hops = int(done)
            self.landed.emit()
