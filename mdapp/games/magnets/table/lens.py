"""The field lens: iron filings along the field, and a tint where the held magnet would move another."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from mdapp.games.magnets.table.items import LENS_Z
from mdapp.games.magnets.table.layout import CENTRE, TableLayout
from mdapp.physics import field
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import Caption, PixmapItem
from mdapp.ui.scene.scene import BOARD, Scene
from mdapp.ui.style import theme

_CELLS = 52  # of the tint, along each side
_BANDS = 5  # a tint that changes is painted again in so many frames
_SPACING = 19.0  # between filings, in scene units
_DANGER_COLOUR = (120, 34, 52)  # blue, green, red
_WOOD = "#B87B45"
_DANGER_OPACITY = 0.5
# From a weak field to a strong one: the least millitesla, a filing's half length, its opacity.
_GRADES = ((0, 0, 0), (0.05, 3.0, 110), (0.3, 5.0, 170), (1.2, 7.0, 255))
_REACH = 9.0  # further than any filing from its middle
_VISIBLE = 0.7  # the least motion of a filing's tip that is shown


class FieldLensItem(PixmapItem):
    """An overlay of the magnetic field and the danger zone. It isn't cached: filings rotate in any frame."""

    def __init__(self, scene: Scene, layout: TableLayout, outline: Outline) -> None:
        self._layout = layout
        reach = QPointF(*layout.reach) * layout.scale
        self._area = QRectF(CENTRE - reach, CENTRE + reach)
        self._magnets: Sequence[Magnet] | None = None
        self._danger_image: QImage | None = None
        self._danger_cache_key: object = None
        self._stale_bands = 0
        super().__init__(scene)
        self.setZValue(LENS_Z)
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._scatter_filings(outline)
        filings = translate("Magnets", "The lines show how the magnets pull.")
        danger = translate("Magnets", "Avoid the purple areas, or another magnet will move.")
        tint = QColor(*_DANGER_COLOUR[::-1], round(255 * _DANGER_OPACITY))
        self.legends = (
            FieldLensLegendItem(self, filings, None).place(QPointF(0, BOARD.top() + 17)),
            FieldLensLegendItem(self, danger, tint).place(QPointF(0, BOARD.bottom() - 17)),
        )
        self._has_tint = True

    def show_filings_only(self) -> None:
        """Leave out the tint, which only warns a hand, and the legends."""
        self._has_tint = False
        for legend in self.legends:
            legend.hide()

    def update_field(
        self, outline: Outline, magnets: Sequence[Magnet], held: Magnet | None, height: float
    ) -> None:
        if outline is not self._outline:
            self._scatter_filings(outline)
        if magnets != self._magnets:
            self._magnets, self._flux = magnets, field.flux_at(self._filings, magnets)
        self._align_filings(self._flux + field.flux_at(self._filings, [held] if held else [], height))
        # Coarse, so that the tint is computed again only when it would look different.
        poses = [(each.x // 2, each.y // 2, each.heading // 6) for each in magnets]
        wanted = (poses, held.heading // 6, held.size) if held and self._has_tint else None
        is_whole = not (wanted and self._danger_cache_key)  # a tint that comes or goes is painted at once
        if wanted != self._danger_cache_key and (is_whole or not self._stale_bands):
            self._danger_cache_key = wanted
            self._danger_image = (
                self._render_danger_zone(magnets, held) if wanted and held and magnets else None
            )
            self._stale_bands = 0 if is_whole else _BANDS
            if is_whole:
                self.update()
        elif self._stale_bands:
            self._stale_bands -= 1
            band = QRectF(self._area)
            band.setHeight(band.height() / _BANDS)
            self.update(band.translated(0, self._stale_bands * band.height()))

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if self._danger_image is not None:
            painter.drawImage(self._area, self._danger_image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area = option.exposedRect.adjusted(-_REACH, -_REACH, _REACH, _REACH)
        offset = self._middles - complex(*area.center().toTuple())
        exposed = (np.abs(offset.real) < area.width() / 2) & (np.abs(offset.imag) < area.height() / 2)
        for grade, (_, _, opacity) in enumerate(_GRADES[1:], 1):
            # Hairlines are several times faster to draw than any other.
            painter.setPen(QPen(QColor(255, 246, 222, opacity), 0))
            numbers = (exposed & (self._grades == grade)).nonzero()[0].tolist()
            painter.drawLines([self._lines[number] for number in numbers])

    def _scatter_filings(self, outline: Outline) -> None:
        self._outline, self._magnets, self._danger_cache_key = outline, None, ()
        self._inside = self._inside_mask(outline)
        (width, depth), step = self._layout.reach, _SPACING / self._layout.scale
        grid = (np.arange(-width, width, step) + 1j * np.arange(-depth, depth, step)[:, None]).ravel()
        scatter = np.random.default_rng(0).random((2, len(grid)))
        grid += (scatter[0] + 1j * scatter[1]) * step * 0.8
        columns = np.clip((grid.real / width + 1) * _CELLS / 2, 0, _CELLS - 1).astype(int)
        rows = np.clip((grid.imag / depth + 1) * _CELLS / 2, 0, _CELLS - 1).astype(int)
        self._filings = grid[self._inside[rows, columns] > 0.9]
        self._middles = self._filings * self._layout.scale + complex(CENTRE.x(), CENTRE.y())
        self._halves = np.zeros_like(self._middles)
        self._grades = np.zeros(len(self._middles), dtype=int)
        self._lines = [QLineF() for _ in self._middles]

    def _inside_mask(self, outline: Outline) -> field.Reals:
        image = QImage(_CELLS, _CELLS, QImage.Format.Format_Alpha8)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_CELLS / 2, _CELLS / 2)
            painter.scale(_CELLS / 2 / self._layout.reach[0], _CELLS / 2 / self._layout.reach[1])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawPolygon(QPolygonF([QPointF(*point) for point in outline.points]))
        return np.frombuffer(image.constBits(), np.uint8).reshape(_CELLS, _CELLS) / np.float64(255)

    def _align_filings(self, flux: field.Vectors) -> None:
        """Rotate the filings along the field, and repaint only those that would look different."""
        grades = np.searchsorted([least for least, _, _ in _GRADES], np.abs(flux), side="right") - 1
        halves = np.exp(1j * np.angle(flux)) * np.array([length for _, length, _ in _GRADES])[grades]
        changed = (np.abs(halves - self._halves) > _VISIBLE).nonzero()[0]
        if not len(changed):
            return
        self._grades[changed], self._halves[changed] = grades[changed], halves[changed]
        middles, halves = self._middles[changed], halves[changed]
        ends = np.column_stack((middles - halves, middles + halves)).view(float)
        for number, line in zip(changed.tolist(), ends.tolist(), strict=True):
            self._lines[number].setLine(*line)
        corner, far = QPointF(*ends[:, :2].min(0)), QPointF(*ends[:, :2].max(0))
        self.update(QRectF(corner, far).adjusted(-2 * _REACH, -2 * _REACH, 2 * _REACH, 2 * _REACH))

    def _render_danger_zone(self, magnets: Sequence[Magnet], held: Magnet) -> QImage:
        across = (np.arange(_CELLS) + 0.5) * 2 / _CELLS - 1
        width, depth = self._layout.reach
        spots = np.asarray(across * width + 1j * across[:, None] * depth, dtype=complex)
        inside = self._inside > 0
        risk = np.zeros((_CELLS, _CELLS))
        risk[inside] = field.placement_strain(magnets, spots[inside], held.heading, held.size)
        opacity = np.clip((risk - 0.85) * 4, 0, 1) * self._inside * _DANGER_OPACITY
        pixels = (opacity[..., None] * (*_DANGER_COLOUR, 255)).astype(np.uint8)
        data = pixels.tobytes()
        image = QImage(data, _CELLS, _CELLS, QImage.Format.Format_ARGB32_Premultiplied)
        return image.scaled(6 * _CELLS, 6 * _CELLS, mode=Qt.TransformationMode.SmoothTransformation)


class FieldLensLegendItem(PixmapItem):
    """A line of the field lens's legend: a swatch of the danger tint or of filings, and what it means."""

    def __init__(self, lens: FieldLensItem, words: str, tint: QColor | None) -> None:
        super().__init__(lens.canvas, lens)
        self._tint = tint
        caption = Caption(lens.canvas, words, 19, parent=self, widest=620).place(QPointF(20, 0))
        self._patch = QRectF(caption.bounds().left() - 18, -11, 38, 22)
        self.redraw()

    def bounds(self) -> QRectF:
        return self._patch.adjusted(-2, -2, 2, 2)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.TEXT), 1.5))
        for colour in filter(None, (QColor(_WOOD), self._tint)):
            painter.setBrush(colour)
            painter.drawRoundedRect(self._patch, 6, 6)
        for x, y in () if self._tint else ((6, 9), (14, 17), (23, 11)):
            start = self._patch.topLeft() + QPointF(x, y)
            painter.drawLine(start, start + QPointF(9, -4))
