"""The wood, parchment and brass of the frame: pictures that stretch to any size and keep their corners."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from mdapp.ui.style import art, theme

HOVER_LIGHT = 0.16


@dataclass(frozen=True)
class Skin:
    """A nine-slice picture in `resources/art/frame`, with the ink that can be read on it."""

    name: str
    border: int  # units at each edge of the picture that never stretch
    padding: int  # units between the edge and the content
    usual_ink: theme.Ink
    is_accent: bool = False

    @property
    def ink(self) -> theme.Ink:
        if not theme.is_high_contrast():
            return self.usual_ink
        return theme.Ink(*[theme.CONTRAST_GROUND] * 3) if self.is_accent else theme.CONTRAST_INK

    def paint(self, painter: QPainter, area: QRect, *, is_hovered: bool = False) -> None:
        painter.save()
        if theme.is_high_contrast():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.CONTRAST_INK.text), 4 if is_hovered else 2))
            painter.setBrush(QColor(theme.CONTRAST_ACCENT if self.is_accent else theme.CONTRAST_GROUND))
            painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), theme.px(10), theme.px(10))
        else:
            painter.setRenderHints(art.SMOOTH, False)  # a plain stretch is several times quicker
            self._paint_slices(painter, area)
            if is_hovered:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
                painter.setOpacity(HOVER_LIGHT)
                self._paint_slices(painter, area)
        painter.restore()

    def _paint_slices(self, painter: QPainter, area: QRect) -> None:
        edge = min(theme.px(self.border), area.width() // 2, area.height() // 2)
        if edge > 0:
            pixels = round(edge * painter.device().devicePixelRatioF())
            for part, picture in zip(_ninths(area, edge), _slices(self, pixels), strict=True):
                painter.drawPixmap(part, picture)


PLANK = Skin("plank", 22, 18, theme.LIGHT_INK)  # a button
EMBER = Skin("ember", 22, 22, theme.DARK_INK, is_accent=True)  # the button to press next
TAG = Skin("tag", 16, 9, theme.DARK_INK)  # a small piece of parchment: a picture card, a speech bubble
LIT_TAG = Skin("tag_lit", 16, 9, theme.DARK_INK, is_accent=True)
DARK_TAG = Skin("tag_dark", 16, 9, theme.LIGHT_INK)  # of a player who waits
PAPER = Skin("paper", 40, 20, theme.DARK_INK)  # a large one
LEFT_PAGE, RIGHT_PAGE = (Skin(f"page_{side}", 46, 30, theme.DARK_INK) for side in ("left", "right"))
SCROLL = Skin("scroll", 28, 9, theme.DARK_INK)  # a banner between two rollers
TRAY = Skin("tray", 40, 18, theme.LIGHT_INK)  # a wooden tray, lined with velvet
SLOT = Skin("slot", 14, 4, theme.LIGHT_INK)  # a dark hollow


def paint_outline(
    painter: QPainter, area: QRect, colour: str, *, is_round: bool = False, weight: int = 3
) -> None:
    """Paint the ring of the focus or of a choice. Its dark edge makes it show on any surface."""
    width = max(2.5, weight * theme.scale())
    ring = QRectF(area).adjusted(width, width, -width, -width)
    corner = ring.height() / 2 if is_round else theme.px(10)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(QColor(theme.NIGHT), 2 * width), QPen(QColor(colour), width * 1.2)):
        painter.setPen(pen)
        painter.drawRoundedRect(ring, corner, corner)
    painter.restore()


def _ninths(area: QRect, edge: int) -> list[QRect]:
    right, bottom = area.x() + area.width(), area.y() + area.height()
    columns = list(pairwise((area.x(), area.x() + edge, right - edge, right)))
    rows = pairwise((area.y(), area.y() + edge, bottom - edge, bottom))
    return [QRect(x, y, end_x - x, end_y - y) for y, end_y in rows for x, end_x in columns]


@lru_cache(maxsize=24)
def _slices(skin: Skin, edge: int) -> list[QPixmap]:
    """Draw a skin so that its border is `edge` pixels wide, and cut it up."""
    name = f"frame/{skin.name}"
    whole = art.rasterise(art.view_box(name), edge / skin.border, lambda each: art.paint(each, name))
    image = whole.toImage()
    return [QPixmap.fromImage(image.copy(part)) for part in _ninths(image.rect(), edge)]
