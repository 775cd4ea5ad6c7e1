"""The field lens: iron filings along the real field, and a wash where the held stone would stir another."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from mdapp.games.magnets.table.layout import CENTRE, Layout
from mdapp.games.magnets.table.pieces import LENS_Z
from mdapp.physics import field
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone
from mdapp.ui.pictures import Picture, Scene

_CELLS = 72  # of the wash, along each side
_SPACING = 17.0  # between filings, in scene units
_WASH = (120, 34, 52)  # blue, green, red
_WASH_OPACITY = 0.5
# From a weak field to a strong one: the least millitesla, a filing's half length, its opacity.
_GRADES = ((0.05, 3.0, 95), (0.3, 5.0, 170), (1.2, 7.0, 255))


class Lens(Picture):
    """Painted afresh in each frame, unlike other pictures, as every filing may turn."""

    def __init__(self, scene: Scene, layout: Layout) -> None:
        self._layout = layout
        reach = QPointF(*layout.reach) * layout.scale
        self._area = QRectF(CENTRE - reach, CENTRE + reach)
        self._outline: Outline | None = None
        self._lines: list[list[QLineF]] = [[] for _ in _GRADES]
        self._wash: QImage | None = None
        self._washed_for: object = None
        super().__init__(scene)
        self.setZValue(LENS_Z)

    def look(self, outline: Outline, stones: Sequence[Stone], held: Stone | None, height: float) -> None:
        if outline is not self._outline:
            self._sprinkle(outline)
        flux = field.flux_at(self._filings, stones)
        if held:
            flux += field.flux_at(self._filings, [held], height)
        self._align(flux)
        # Coarse, so that the wash is worked out again only when it would look different.
        wanted = held and ([tuple(map(round, stone[:3])) for stone in stones], held.heading // 3, held.size)
        if wanted != self._washed_for:
            self._washed_for = wanted
            self._wash = self._washed(stones, held) if held else None
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        if self._wash is not None:
            painter.drawImage(self._area, self._wash)
        for lines, (_, _, opacity) in zip(self._lines, _GRADES, strict=True):
            # Hairlines are several times faster to draw than any other.
            painter.setPen(QPen(QColor(255, 246, 222, opacity), 0))
            painter.drawLines(lines)

    def _sprinkle(self, outline: Outline) -> None:
        self._outline, self._washed_for = outline, ()
        self._inside = self._mask(outline)
        (width, depth), step = self._layout.reach, _SPACING / self._layout.scale
        grid = (np.arange(-width, width, step) + 1j * np.arange(-depth, depth, step)[:, None]).ravel()
        scatter = np.random.default_rng(0).random((2, len(grid)))
        grid += (scatter[0] + 1j * scatter[1]) * step * 0.8
        columns = np.clip((grid.real / width + 1) * _CELLS / 2, 0, _CELLS - 1).astype(int)
        rows = np.clip((grid.imag / depth + 1) * _CELLS / 2, 0, _CELLS - 1).astype(int)
        self._filings = grid[self._inside[rows, columns] > 0.9]

    def _mask(self, outline: Outline) -> field.Reals:
        """How much of each cell is inside the string."""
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

    def _align(self, flux: field.Vectors) -> None:
        strength = np.abs(flux)
        grades = np.searchsorted([least for least, _, _ in _GRADES], strength) - 1
        middles = self._filings * self._layout.scale + complex(CENTRE.x(), CENTRE.y())
        for grade, (_, length, _) in enumerate(_GRADES):
            chosen = grades == grade
            half = flux[chosen] / strength[chosen] * length
            ends = np.column_stack((middles[chosen] - half, middles[chosen] + half)).view(float)
            self._lines[grade] = [QLineF(*line) for line in ends.tolist()]

    def _washed(self, stones: Sequence[Stone], held: Stone) -> QImage:
        across = (np.arange(0, _CELLS) + 0.5) * 2 / _CELLS - 1
        width, depth = self._layout.reach
        spots = np.asarray(across * width + 1j * across[:, None] * depth, dtype=complex)
        inside = self._inside > 0
        risk = np.zeros((_CELLS, _CELLS))
        risk[inside] = field.disturbance(stones, spots[inside], held.heading, held.size)
        opacity = np.clip((risk - 0.9) * 6, 0, 1) * self._inside * _WASH_OPACITY
        pixels = (opacity[..., None] * (*_WASH, 255)).astype(np.uint8)
        return QImage(pixels.tobytes(), _CELLS, _CELLS, QImage.Format.Format_ARGB32_Premultiplied).copy()
