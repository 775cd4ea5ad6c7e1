"""The celebration of a win: a fanfare and one shower of sparks in the winners' colours."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRect, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Colour, Seat
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme

SPARK_COUNT = 60
SHOWER_MS = 4200


def celebrate_win(page: QWidget, services: Services, winners: Sequence[Seat]) -> None:
    services.sound.play("win")
    if not services.settings.reduced_motion:
        ConfettiOverlay(page, [seat.colour for seat in winners])


class ConfettiOverlay(QWidget):
    def __init__(self, parent: QWidget, colours: Sequence[Colour]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page = parent
        self.setGeometry(parent.rect())
        scatter, tints = Random(1), [*colours, *colours, theme.ACCENT, theme.TEXT]
        self._bits = [(scatter.random(), scatter.random(), scatter.choice(tints)) for _ in range(SPARK_COUNT)]
        self._drawn: list[QRect] = []
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=SHOWER_MS)
        self._fall.valueChanged.connect(self._on_animation_step)
        self._fall.finished.connect(self.deleteLater)
        self._fall.start()
        self.show()

    def _on_animation_step(self, t: float) -> None:
        self.setGeometry(self._page.rect())
        before, self._drawn = self._drawn, []
        for across, lateness, _ in self._bits:
            size = round(self.height() * (0.025 + 0.005 * int(lateness * 50 % 5)))
            top = (2 * t - lateness) * (self.height() + size) - size
            left = across * self.width() + 26 * math.sin(9 * t + 40 * lateness)
            self._drawn.append(QRect(round(left), round(top), size, size))
        changed = QRegion()
        for area in before + self._drawn:
            changed += area
        self.update(changed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for area, (_, _, tint) in zip(self._drawn, self._bits, strict=False):
                spark = art.pixmap("common/spark", QSizeF(area.size()), self.devicePixelRatioF(), tint)
                painter.drawPixmap(QPointF(area.topLeft()), spark)
