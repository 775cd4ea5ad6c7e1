"""A framed picture in a book."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.widgets.book import OpenBook
from mdapp.ui.widgets.layout import ancestry

SMALLEST, STACKED_HEIGHT = 130, 260  # units: on a spread, and on a single sheet that scrolls anyway
ART_BOX = QSize(280, 190)


class Plate(QWidget):
    """Shows what `draw` paints into a box of the given size, as large as the page's spare room allows."""

    def __init__(self, box: QSize, draw: Callable[[QPainter], None], *, is_needed: bool = True) -> None:
        super().__init__()
        self._box, self._draw, self._is_needed = box, draw, is_needed
        self._picture, self._density, self._ticket = QPixmap(), 0.0, object()
        self.destroyed.connect(partial(raster_queue().cancel, self._ticket))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        theme.follow(self)

    @classmethod
    def of(cls, name: str) -> Self:
        """Create an ornament, which is left out where the page has no room for it."""
        area = QRectF(20, 14, ART_BOX.width() - 40, ART_BOX.height() - 28)
        return cls(ART_BOX, lambda painter: art.paint_fitted(painter, name, area), is_needed=False)

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        is_stacked = any(isinstance(each, OpenBook) and not each.is_spread for each in ancestry(self))
        return QSize(0, theme.px(STACKED_HEIGHT if is_stacked else SMALLEST) if self._is_needed else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        tallest = self.width() * self._box.height() // self._box.width() + theme.px(skin.TRAY.padding)
        self.setMaximumHeight(max(tallest, self.sizeHint().height()))
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < theme.px(SMALLEST) and not self._is_needed:
            return
        inside = self.rect().marginsRemoved(QMargins() + theme.px(skin.TRAY.padding))
        area = QRect(inside.topLeft(), self._box.scaled(inside.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(inside.center())
        density = self.devicePixelRatioF() * area.width() / self._box.width()
        if density != self._density:
            self._density = density
            raster_queue().submit(self._ticket, self._rasterise)
        with QPainter(self) as painter:
            skin.TRAY.paint(painter, self.rect())
            painter.drawPixmap(area, self._picture)

    def _rasterise(self) -> None:
        self._picture = art.rasterise(QRectF(QPointF(), self._box), self._density, self._draw)
        self.update()
