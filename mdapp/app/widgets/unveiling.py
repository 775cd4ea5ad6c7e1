"""A prize that springs up before a burst of rays."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.ui.style import art

SPRING_MS = 900


class Unveiling(ExpandingPicture):
    def __init__(self, height: int, draw: Callable[[QPainter, QRectF], None], *, is_still: bool) -> None:
        super().__init__(height, self._paint_prize)
        self._draw_prize = draw
        self._spring = QVariantAnimation(
            self, startValue=0.05, endValue=1.0, duration=0 if is_still else SPRING_MS
        )
        self._spring.setEasingCurve(QEasingCurve.Type.OutBack)
        self._spring.valueChanged.connect(self._repaint)
        self._spring.start()

    def _repaint(self) -> None:
        self.update()

    def _paint_prize(self, painter: QPainter, area: QRectF) -> None:
        art.paint_cached(painter, "ending/rays", square_in(area))
        size = self._spring.currentValue()
        painter.translate(area.center())
        painter.rotate(60 * (size - 1))
        painter.scale(size, size)
        painter.translate(-area.center())
        self._draw_prize(painter, square_in(area, 0.72))
