"""A picture in a layout."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.cast.rig import paint_still
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop


class Illustration(QWidget):
    """A widget that shows whatever `draw` paints into a box of the given size, scaled with the window."""

    def __init__(self, width: int, height: int, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._size = QSizeF(width, height)
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        theme.follow(self)

    @classmethod
    def of(cls, name: str, width: int, height: int, tint: art.Tint = None) -> "Illustration":
        area = QRectF(0, 0, width, height)
        return cls(width, height, lambda painter: paint_still(painter, name, area, tint))

    @classmethod
    def from_backdrop(cls, name: str, width: int, height: int) -> "Illustration":
        """Create an illustration whose art fills its box, with round corners."""

        def draw(painter: QPainter) -> None:
            area, rounded = QRectF(0, 0, width, height), QPainterPath()
            rounded.addRoundedRect(area, 8, 8)
            painter.setClipPath(rounded)
            scenery.paint_covering(painter, name, area)

        illustration = cls(width, height, draw)
        scenery = AsyncBackdrop(illustration)
        return illustration

    def sizeHint(self) -> QSize:
        return (self._size * theme.scale()).toSize()

    def restyle(self) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._size.width(), self.height() / self._size.height())
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(scale, scale)
            self._draw(painter)
