"""The items of a scene. Each is drawn once at the screen's density, so a frame only moves pixmaps about."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.style import art, theme
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.widgets.avatars import paint_avatar

# Pieces stand between GLOW_Z and AIR_Z.
GLOW_Z = -1000
PREVIEW_Z = 1500
AIR_Z = 2000


class PixmapScene(QGraphicsScene):
    """A scene whose items are rasterised again when the screen's pixel density changes."""

    def __init__(self) -> None:
        super().__init__()
        # A few dozen items, often moving: an index would cost more than it saves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.density = 0.0  # device pixels to a scene unit; nothing is drawn until a view has said
        # Held here until discarded, so that the garbage collector never deletes an item that Qt still draws.
        self.pixmap_items: set[PixmapItem] = set()
        self.precached: dict[str, QPixmap] = {}  # drawn ahead of need; Qt's cache lets go of what lies idle
        self.forced_scaling: Qt.TransformationMode | None = None

    def force_scaling(self, mode: Qt.TransformationMode | None) -> None:
        """Make all items scale their pixmaps in one way, or with `None` each in its own."""
        if mode != self.forced_scaling:
            self.forced_scaling = mode
            for picture in self.pixmap_items:
                picture.setTransformationMode(mode or picture.scaling)

    def set_density(self, density: float) -> None:
        """Set the pixels per scene unit, and queue every item's redraw. Until then each is stretched."""
        if density != self.density:
            self.density = density
            self.precached.clear()
            for picture in self.pixmap_items:
                raster_queue().submit(picture, picture.rasterise)


class PixmapItem(QGraphicsPixmapItem):
    """An item that paints itself once into a pixmap. It is on its scene until `remove_from_scene`.

    Subclasses give `bounds` and `draw`, and call `redraw` when either changes.
    """

    typical_scale = 1.0  # the scale at which it is mostly shown
    scaling = Qt.TransformationMode.SmoothTransformation

    def __init__(self, scene: PixmapScene, parent: "PixmapItem | None" = None) -> None:
        super().__init__(parent)
        self.canvas = scene
        self.parts: list[PixmapItem] = []
        self._whole = parent
        self.setTransformationMode(scene.forced_scaling or self.scaling)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        scene.pixmap_items.add(self)
        if parent is None:
            scene.addItem(self)
        else:
            parent.parts.append(self)

    def bounds(self) -> QRectF:
        """Return the area that `draw` paints. It is empty for an item that only groups its children."""
        return QRectF()

    def draw(self, painter: QPainter) -> None:
        pass

    def cache_key(self) -> str | None:
        """Return a key under which items that look alike share one pixmap, or `None`."""
        return None

    def density(self) -> float:
        """Return the pixmap's pixels per unit: more than a coarse screen's, to stay sharp when moved."""
        spare = 2 if self.canvas.density < 1.2 else 1.4 if self.canvas.density < 2 else 1
        return self.canvas.density * max(self.typical_scale, min(self.typical_scale, 1) * spare)

    def redraw(self) -> None:
        """Render the pixmap again: at once, or in its turn if other items are queued."""
        if raster_queue().has_jobs:
            raster_queue().submit(self, self.rasterise)
        else:
            self.rasterise()

    def rasterise(self) -> None:
        bounds, density = self.bounds(), self.density()
        if bounds.isEmpty() or not density:
            return
        make = partial(art.rasterise, bounds, density, self.draw)
        if key := self._cache_key_with_density():
            self.setPixmap(self.canvas.precached.get(key) or art.get_or_cache(key, make))
        else:
            self.setPixmap(make())
        self.setOffset(bounds.topLeft())

    def precache(self) -> None:
        """Keep this item's pixmap for the next item like it, and remove this one from the scene."""
        if key := self._cache_key_with_density():
            self.canvas.precached[key] = self.pixmap()
        self.remove_from_scene()

    def _cache_key_with_density(self) -> str | None:
        key = self.cache_key()
        return key and f"{key}/{self.density()}"

    def place(self, at: QPointF, z: float | None = None, scale: float | None = None) -> Self:
        """Set the position, and optionally the z value and the scale. Returns the item."""
        self.setPos(at)
        if z is not None:
            self.setZValue(z)
        if scale is not None:
            self.setScale(scale)
        return self

    def remove_from_scene(self) -> None:
        if self not in self.canvas.pixmap_items:
            return
        for part in list(self.parts):
            part.remove_from_scene()
        if self._whole:
            self._whole.parts.remove(self)
            self._whole = None
        raster_queue().cancel(self)
        self.canvas.removeItem(self)
        self.canvas.pixmap_items.remove(self)
        self.setPixmap(QPixmap())  # now, as the item itself may have to wait for the collector


class PixelAlignedItem(PixmapItem):
    """An item drawn pixel for pixel, which is several times quicker. It must rest unscaled and upright."""

    scaling = Qt.TransformationMode.FastTransformation

    def density(self) -> float:
        return self.canvas.density * self.typical_scale


class Sprite(PixmapItem):
    """An item that shows a piece of SVG art."""

    def __init__(
        self,
        scene: PixmapScene,
        name: str,
        tint: art.Tint = None,
        parent: PixmapItem | None = None,
        detail: float = 1,
    ) -> None:
        super().__init__(scene, parent)
        self.typical_scale = detail
        self.set_art(name, tint)

    def set_art(self, name: str, tint: art.Tint = None) -> None:
        self.name, self.tint = name, tint
        self.redraw()

    def bounds(self) -> QRectF:
        return art.view_box(self.name)

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, self.name, tint=self.tint)

    def cache_key(self) -> str:
        return f"{self.name}/{self.tint}"


class Caption(PixmapItem):
    """One line of centred plain text, outlined to stand out from the art. It shrinks to fit."""

    def __init__(
        self,
        scene: PixmapScene,
        text: str,
        size: float = 20,
        colour: str = theme.TEXT,
        parent: PixmapItem | None = None,
        *,
        title: bool = False,
        widest: float = 900,
    ) -> None:
        super().__init__(scene, parent)
        self._size, self._is_title = size, title
        self._colour, self._widest = colour, widest
        self.set_text(text)

    def set_text(self, text: str) -> None:
        width = QFontMetricsF(theme.font(self._size, title=self._is_title)).horizontalAdvance(text)
        size = self._size if width <= self._widest else int(self._size * self._widest / width)
        self.text, self._font = text, theme.font(size, title=self._is_title)
        metrics = QFontMetricsF(self._font)
        self._origin = QPointF(-metrics.horizontalAdvance(self.text) / 2, metrics.capHeight() / 2)
        self.redraw()

    def bounds(self) -> QRectF:
        size = self._font.pixelSize()
        return QRectF(self._origin.x() - size / 3, -size, 2 * (size / 3 - self._origin.x()), 2 * size)

    def draw(self, painter: QPainter) -> None:
        pen = QPen(QColor(theme.NIGHT), self._font.pixelSize() / 4.5)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)  # round ones take four times as long
        painter.setPen(pen)
        for contour in _text_outlines(self.text, self._font.pixelSize(), self._is_title):
            painter.drawPolygon(contour.translated(self._origin))  # one long path is many times slower
        painter.setFont(self._font)
        painter.setPen(QColor(self._colour))
        painter.drawText(self._origin, self.text)

    def cache_key(self) -> str:
        return f"caption/{self._font.pixelSize()}/{self._is_title}/{self._colour}/{self.text}"


class Glow(PixmapItem):
    """A ring of light round an area: an ellipse, or with `corner` a rounded rectangle."""

    SPREAD = 14

    def __init__(
        self, scene: PixmapScene, area: QRectF, corner: float | None = None, colour: str = theme.ACCENT
    ) -> None:
        super().__init__(scene)
        self._area, self._corner, self._colour = area.translated(-area.center()), corner, colour
        self.place(area.center(), GLOW_Z).redraw()

    def bounds(self) -> QRectF:
        return self._area.adjusted(-self.SPREAD, -self.SPREAD, self.SPREAD, self.SPREAD)

    def draw(self, painter: QPainter) -> None:
        ring = QPainterPath()
        if self._corner is None:
            ring.addEllipse(self._area)
        else:
            ring.addRoundedRect(self._area, self._corner, self._corner)
        light = QColor(self._colour)
        light.setAlpha(24)
        for width in range(2 * self.SPREAD - 2, 4, -4):
            painter.strokePath(ring, QPen(light, width))
        painter.strokePath(ring, QPen(QColor(self._colour), 4))
        painter.strokePath(ring, QPen(QColor(self._colour).lighter(145), 1.5))

    def cache_key(self) -> str:
        return f"glow/{self._area.size().toTuple()}/{self._corner}/{self._colour}"


class Shadow(PixmapItem):
    def __init__(
        self, scene: PixmapScene, width: float, height: float, parent: PixmapItem | None = None
    ) -> None:
        super().__init__(scene, parent)
        self._area = QRectF(-width / 2, -height / 2, width, height)
        self.redraw()

    def bounds(self) -> QRectF:
        return self._area

    def draw(self, painter: QPainter) -> None:
        shade = QRadialGradient(QPointF(), 1)
        shade.setColorAt(0.45, QColor(6, 3, 20, 130))
        shade.setColorAt(1, QColor(6, 3, 20, 0))
        painter.scale(self._area.right(), self._area.bottom())
        painter.fillRect(QRectF(-1, -1, 2, 2), shade)

    def cache_key(self) -> str:
        return f"shadow/{self._area.size().toTuple()}"


def paint_dotted_path(painter: QPainter, path: QPainterPath, colour: str, width: float, step: float) -> None:
    """Paint a dot at every `step` along a path, each on a dark one so that it shows on any board."""
    for ink, size in ((theme.NIGHT, 8.0), (colour, width)):
        pen = QPen(QColor(ink), size, c=Qt.PenCapStyle.RoundCap)
        pen.setDashPattern([0.01, step / size])
        painter.strokePath(path, pen)


def discard_items(pictures: Iterable[PixmapItem]) -> None:
    """Remove items from their scene. If they are given as a list, it is emptied too."""
    for picture in list(pictures):
        picture.remove_from_scene()
    if isinstance(pictures, list):
        pictures.clear()


class AvatarItem(PixelAlignedItem):
    def __init__(self, scene: PixmapScene, seat: Seat, size: float, mood: Mood = Mood.WAITING) -> None:
        super().__init__(scene)
        self._seat, self._size = seat, size
        self.set_mood(mood)

    def set_mood(self, mood: Mood) -> None:
        self._expression = Expression(mood)
        self.redraw()

    def bounds(self) -> QRectF:
        return QRectF(-self._size / 2, -self._size / 2, self._size, self._size)

    def draw(self, painter: QPainter) -> None:
        paint_avatar(painter, self._seat, self.bounds(), self._expression)


@lru_cache(maxsize=256)
def _text_outlines(text: str, pixels: int, is_title: bool) -> list[QPolygonF]:
    """Return the letters' outlines, cached because FreeType rounds them differently from call to call."""
    letters = QPainterPath()
    letters.addText(QPointF(), theme.font(pixels, title=is_title), text)
    return letters.toSubpathPolygons()
