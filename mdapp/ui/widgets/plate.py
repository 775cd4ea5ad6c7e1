"""The framed pictures of a book."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QMarginsF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.widgets.book import OpenBook
from mdapp.ui.widgets.layout import ancestry

# In units.
SMALLEST, STACKED_HEIGHT = 130, 300  # on a spread, and on a single sheet that scrolls anyway
INSET, RADIUS, CORNER_SIZE = 7, 16, 84

STAGE_SIZE = (280, 170)
STAGE = QRectF(0, 0, *STAGE_SIZE)  # the part of any art in `scenery` that a plate always shows


class Scenery:
    """A drawn setting that fills a widget, in a brass frame with ivy at its upper corners."""

    def __init__(self, widget: QWidget, name: str, stage: QRectF = STAGE) -> None:
        self._widget, self._name, self._stage = widget, name, stage
        self._backdrop = AsyncBackdrop(widget)

    @property
    def opening(self) -> QRectF:
        return QRectF(self._widget.rect()).marginsRemoved(QMarginsF() + theme.px(INSET))

    @property
    def to_widget(self) -> QTransform:
        """The transform that stands the stage at the foot of the opening, as large as fits."""
        seen, stage, whole = self.opening, self._stage, art.view_box(self._name)
        fitting = min(seen.width() / stage.width(), seen.height() / stage.height())
        scale = max(fitting, seen.width() / whole.width(), seen.height() / (stage.bottom() - whole.top()))
        left, top = seen.center().x() - stage.center().x() * scale, seen.bottom() - stage.bottom() * scale
        return QTransform(scale, 0, 0, scale, left, top)

    def paint(self, painter: QPainter) -> None:
        """Paint the setting, and clip to it until `paint_frame`."""
        painter.setClipPath(self._outline())
        area = self.to_widget.mapRect(art.view_box(self._name))
        self._backdrop.request_render(self._name, area, self.opening, self._widget.devicePixelRatioF())
        if not self._backdrop.is_ready:
            painter.fillRect(self.opening, QColor(theme.PANEL))
        self._backdrop.paint(painter)

    def paint_frame(self, painter: QPainter, *, is_lit: bool = False) -> None:
        painter.setClipping(False)
        for colour, width in (("#4A2A10", 8), (theme.FLAME if is_lit else theme.BRASS, 5), ("#FFE9A0", 1)):
            painter.strokePath(self._outline(), QPen(QColor(colour), theme.px(width)))
        size = min(theme.px(CORNER_SIZE), self._widget.height() // 2)
        corner = art.pixmap("book/corner", QRectF(0, 0, size, size).size(), self._widget.devicePixelRatioF())
        painter.drawPixmap(0, 0, corner)
        painter.save()
        painter.scale(-1, 1)
        painter.drawPixmap(-self._widget.width(), 0, corner)
        painter.restore()

    def _outline(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(self.opening, theme.px(RADIUS), theme.px(RADIUS))
        return path


class Plate(QWidget):
    """Shows what `draw` paints on the stage of some scenery, as large as the page's spare room allows."""

    def __init__(
        self, scenery: str, draw: Callable[[QPainter], None], *, is_needed: bool = True, height: int = 0
    ) -> None:
        """With a `height`, in units, it takes no spare room."""
        super().__init__()
        self._height = height
        self._scenery, self._draw, self._is_needed = Scenery(self, scenery), draw, is_needed
        self._picture, self._density, self._ticket = QPixmap(), 0.0, object()
        self.destroyed.connect(partial(raster_queue().cancel, self._ticket))
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed if height else QSizePolicy.Policy.Expanding
        )
        theme.follow(self)

    @classmethod
    def of(cls, name: str) -> Self:
        """Create an ornament, which is left out where the page has no room for it."""
        area = QRectF(60, 36, 160, 116)
        return cls("scenery/workshop", lambda painter: art.paint_fitted(painter, name, area), is_needed=False)

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        if self._height:
            return QSize(0, theme.px(self._height))
        is_stacked = any(isinstance(each, OpenBook) and not each.is_spread for each in ancestry(self))
        least = round(SMALLEST * (theme.scale() + theme.text_scale()) / 2)  # large text scrolls anyway
        return QSize(0, (theme.px(STACKED_HEIGHT) if is_stacked else least) if self._is_needed else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < theme.px(SMALLEST) and not self._is_needed:
            return
        area = self._scenery.to_widget.mapRect(STAGE)
        density = self.devicePixelRatioF() * area.width() / STAGE.width()
        if density != self._density:
            self._density = density
            raster_queue().submit(self._ticket, self._rasterise)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            self._scenery.paint(painter)
            painter.drawPixmap(area.toRect(), self._picture)
            self._scenery.paint_frame(painter)

    def _rasterise(self) -> None:
        self._picture = art.rasterise(STAGE, self._density, self._draw)
        self.update()
