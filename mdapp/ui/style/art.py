"""The SVG art, named by its path under `resources/art` without the ending: "dance/witch".

A file's view box is in scene units, and its origin is the point by which the picture is placed. Tinted
art is drawn in three magentas, which stand for a player's colour, its shade and its highlight.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap, QPixmapCache, QRegion, QTransform
from PySide6.QtSvg import QSvgRenderer

from mdapp.core.seats import Colour, Seat
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import theme
from mdapp.ui.style.raster_queue import raster_queue

Tint = Colour | str | None  # a player's colour, or any as "#RRGGBB"
Drawing = Callable[[QPainter, QRectF], None]  # which paints into the area that it is given

COMPUTER_AVATARS = dict(zip(Colour, ("owl", "raven", "fox", "toad", "cat", "bat"), strict=True))
SVG_HEADER_LENGTH = 400  # letters of a file, within which it gives its view box
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def symbol_for(colour: Colour) -> str:
    """Return the name of the art for a colour's symbol."""
    return f"common/sign_{colour}"


def avatar_for(seat: Seat) -> str | None:
    """Return the name of the art for a person's avatar, if they have one, or a computer player's animal."""
    if seat.is_person:
        return f"people/face_{seat.face}" if seat.face else None
    return f"journey/face_{seat.rival}" if seat.rival else f"common/face_{COMPUTER_AVATARS[seat.colour]}"


def avatars_key(seat: Seat) -> str:
    """Return what tells the pictures of two seats apart in a cache: their avatars and their colour."""
    return f"{[avatar_for(player) for player in seat.players]}/{seat.colour}"


def is_head(name: str) -> bool:
    return "/face_" in name


def file_of(name: str) -> Path:
    return RESOURCES / "art" / f"{name}.svg"


def view_box(name: str) -> QRectF:
    return QRectF(_read_view_box(name))


def fitted(name: str, area: QRectF) -> QRectF:
    """Return the largest part of an area, in its middle, that has the art's shape."""
    target = QRectF(QPointF(), view_box(name).size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(area.center())
    return target


def paint(
    painter: QPainter, name: str, at: QPointF | None = None, scale: float = 1, tint: Tint = None
) -> None:
    """Draw a piece of SVG art with its origin on `at`."""
    renderer = _tinted_renderer(name, tint)
    bounds = renderer.viewBoxF()
    renderer.render(painter, QRectF((at or QPointF()) + bounds.topLeft() * scale, bounds.size() * scale))


def paint_fitted(painter: QPainter, name: str, area: QRectF, tint: Tint = None) -> None:
    """Draw art in the middle of an area, as large as fits."""
    _tinted_renderer(name, tint).render(painter, fitted(name, area))


def rasterise(bounds: QRectF, density: float, draw: Callable[[QPainter], None]) -> QPixmap:
    """Return a pixmap of what `draw` paints inside `bounds`, at `density` pixels to the unit."""
    size = bounds.size() * density
    pixmap = QPixmap(max(1, math.ceil(size.width())), max(1, math.ceil(size.height())))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(density, density)
        painter.translate(-bounds.topLeft())
        draw(painter)
    pixmap.setDevicePixelRatio(density)
    return pixmap


def find_cached(key: str) -> QPixmap | None:
    pixmap = QPixmap()
    return pixmap if QPixmapCache.find(key, pixmap) else None


def get_or_cache(key: str, make: Callable[[], QPixmap]) -> QPixmap:
    if (pixmap := find_cached(key)) is None:
        pixmap = make()
        QPixmapCache.insert(key, pixmap)
    return pixmap


def pixmap(name: str, size: QSizeF, density: float, tint: Tint = None) -> QPixmap:
    """Return art as a cached pixmap for a widget, whose device pixel ratio is `density`."""
    return _cached_drawing(f"{name}/{tint}", size, density, lambda on, at: paint_fitted(on, name, at, tint))


def paint_cached(painter: QPainter, name: str, area: QRectF, tint: Tint = None) -> None:
    """Draw art into an area from the pixmap cache, for a widget that paints it often at one size."""
    paint_cached_drawing(painter, f"{name}/{tint}", area, lambda on, at: paint_fitted(on, name, at, tint))


def paint_cached_drawing(painter: QPainter, key: str, area: QRectF, draw: Drawing) -> QRectF | None:
    """Paint a drawing from the pixmap cache. Return where it fell, or None if it waits for a later frame."""
    to_pixels = painter.combinedTransform()
    density = round(math.hypot(to_pixels.m11(), to_pixels.m12()), 3)
    make = partial(_cached_drawing, key, area.size(), density, draw)
    key, device = _cache_key(key, area.size(), density), painter.device()
    if (picture := find_cached(key) or raster_queue().draw_now_or_later(key, make, device)) is None:
        return None
    if to_pixels.isRotating() or not 0 < to_pixels.m11() == to_pixels.m22():
        painter.drawPixmap(area.topLeft(), picture)
        return area
    # Pixel for pixel, which is sharper and several times quicker.
    before, ratio = painter.worldTransform(), device.devicePixelRatioF()
    corner = to_pixels.map(area.topLeft()).toPoint()
    painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.drawPixmap(QRect(corner, picture.size()), picture)
    painter.setWorldTransform(before)
    return QRectF(to_pixels.inverted()[0].map(QPointF(corner)), area.size())


def paint_cached_at(painter: QPainter, name: str, at: QPointF, scale: float = 1, tint: Tint = None) -> None:
    """Draw art from the pixmap cache, with its origin on `at`."""
    bounds = view_box(name)
    paint_cached(painter, name, QRectF(at + bounds.topLeft() * scale, bounds.size() * scale), tint)


@cache
def outline(name: str) -> QPainterPath:
    """Return the art's silhouette as a path, to the nearest scene unit."""
    bounds, path = view_box(name), QPainterPath()
    path.addRegion(QRegion(rasterise(bounds, 1, lambda painter: paint(painter, name)).mask()))
    return path.simplified().translated(bounds.topLeft())


def icon(name: str, pixels: int = 128) -> QIcon:
    return QIcon(pixmap(name, QSizeF(pixels, pixels), 1))


def load_renderer(name: str, tint: Tint = None) -> QSvgRenderer:
    svg = file_of(name).read_bytes()
    if tint:
        colour = QColor(theme.PLAYER_COLOURS[tint] if isinstance(tint, Colour) else tint)
        shades = {b"#FF00FF": colour, b"#990099": colour.darker(160), b"#FF99FF": _paler(colour)}
        for placeholder, shade in shades.items():
            svg = svg.replace(placeholder, shade.name().encode())
    return QSvgRenderer(QByteArray(svg))


def _cached_drawing(key: str, size: QSizeF, density: float, draw: Drawing) -> QPixmap:
    area = QRectF(QPointF(), size)
    make = partial(rasterise, area, density, lambda painter: draw(painter, area))
    return get_or_cache(_cache_key(key, size, density), make)


def _cache_key(key: str, size: QSizeF, density: float) -> str:
    return f"{key}/{size.toTuple()}/{density}"


@cache
def _read_view_box(name: str) -> QRectF:
    """Read the view box from the start of the file, since parsing a backdrop takes a frame or two."""
    with file_of(name).open(encoding="utf-8") as file:
        numbers = file.read(SVG_HEADER_LENGTH).partition('viewBox="')[2].partition('"')[0]
    return QRectF(*map(float, numbers.split()))


@lru_cache(maxsize=16)  # few, as what is drawn is kept as a pixmap
def _tinted_renderer(name: str, tint: Tint) -> QSvgRenderer:
    if is_head(name):
        raise ValueError(f"{name} has no eyes or mouth of its own: draw it with mdapp.ui.cast.rig")
    return load_renderer(name, tint)


def _paler(colour: QColor) -> QColor:
    return QColor(*((part + 255) // 2 for part in (colour.red(), colour.green(), colour.blue())))
