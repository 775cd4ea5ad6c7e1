"""Art that covers much of the window, and would hold it up for many frames if it were drawn in place."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget

from mdapp.ui.style import art, theme
from mdapp.ui.style.raster_queue import raster_queue


class RenderRequest(NamedTuple):
    name: str  # of the art
    size: QSize  # of all of it, in pixels
    part: QRect  # that is seen

    def includes(self, other: Self) -> bool:
        return (self.name, self.size) == (other.name, other.size) and self.part.contains(other.part)

    def strip_key(self, top: int) -> str:
        return f"{self.name}/{self.size.toTuple()}/{self.part.getRect()}/{top}"


class AsyncBackdrop(QObject):
    """Large art that is rendered on other threads. Until a new size is ready, the last one is stretched."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._area = QRectF()
        self._wanted: RenderRequest | None = None
        self._drawn: RenderRequest | None = None
        self._strips: list[QPixmap] = []
        self._ticket = object()
        self.destroyed.connect(partial(raster_queue().cancel, self._ticket))
        self.destroyed.connect(partial(list.clear, self._strips))  # this wrapper waits for the collector
        if isinstance(parent, QWidget):
            self.changed.connect(parent.update)

    def request_render(self, name: str, area: QRectF, seen: QRectF, density: float) -> None:
        """Have the art rendered for `area`, of which only the part `seen` is needed."""
        size = (area.size() * density).toSize()
        part = QTransform.fromScale(density, density).mapRect(seen.translated(-area.topLeft()))
        request = RenderRequest(name, size, part.toAlignedRect() & QRect(0, 0, size.width(), size.height()))
        self._area = area
        if request.part.isEmpty() or (self._wanted and self._wanted.includes(request)):
            return
        self._wanted = request
        if strips := _cached_strips(request):
            raster_queue().cancel(self._ticket)
            self._drawn, self._strips[:] = request, strips
        else:
            then = partial(self._on_strips_rendered, request)
            raster_queue().render_in_strips(self._ticket, *request, then)

    @property
    def is_ready(self) -> bool:
        return self._drawn == self._wanted

    def paint_covering(
        self, painter: QPainter, name: str, seen: QRectF, ground: QColor | None = None
    ) -> None:
        """Paint the art so large that it fills `seen`. The colour `ground` stands in until it is ready."""
        least = seen.size() + QSizeF(1, 1)  # or rounding could leave an edge
        size = art.view_box(name).size().scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        area = QRectF(QPointF(), size)
        area.moveCenter(seen.center())
        self.request_render(name, area, seen, painter.combinedTransform().m11())
        if ground and not self.is_ready:
            painter.fillRect(seen, ground)
        self.paint(painter)

    def paint_scenery(self, painter: QPainter, name: str, area: QRect) -> None:
        """Fill an area with the art that stands behind a page, or in high contrast with plain black."""
        if theme.is_high_contrast():
            painter.fillRect(area, QColor(theme.CONTRAST_GROUND))
        else:
            self.paint_covering(painter, name, QRectF(area), QColor(theme.NIGHT))

    def paint(self, painter: QPainter) -> None:
        if not (self._drawn and self._wanted) or self._drawn.name != self._wanted.name:
            return
        (_, size, part), ratio = self._drawn, painter.device().devicePixelRatioF()
        area = painter.combinedTransform().mapRect(self._area)
        stretch = 1 if abs(area.width() - size.width()) < 1 else area.width() / size.width()
        painter.save()
        # Pixel for pixel, which is a plain copy.
        painter.setRenderHints(art.SMOOTH, False)
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.translate(area.topLeft().toPoint())
        painter.scale(stretch, stretch)
        top = part.top()
        for strip in self._strips:
            painter.drawPixmap(part.left(), top, strip)
            top += strip.height()
        painter.restore()

    def _on_strips_rendered(self, request: RenderRequest, strips: Sequence[QImage]) -> None:
        self._drawn, self._strips[:] = request, [QPixmap.fromImageInPlace(strip) for strip in strips]
        top = request.part.top()
        for strip in self._strips:
            QPixmapCache.insert(request.strip_key(top), strip)
            top += strip.height()
        if raster_queue().is_deferring:
            self.changed.emit()


def _cached_strips(request: RenderRequest) -> list[QPixmap]:
    """Return a request's strips from the cache, or none unless it still has them all."""
    strips, top = [], request.part.top()
    while top <= request.part.bottom():
        if not (strip := art.find_cached(request.strip_key(top))):
            return []
        strips.append(strip)
        top += strip.height()
    return strips
