"""The gamepad's on-screen aids: a line that says what the buttons do, and a bold ring round the focus."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGraphicsView, QWidget

from mdapp.app.widgets.strip import Strip
from mdapp.ui.gamepad.bindings import button_glyph_width, paint_button_glyph
from mdapp.ui.gamepad.pad import PadBrand
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.style import art, theme

HEIGHT, GLYPH_SIZE, FONT_SIZE, GAP = 34, 26, 16, 7
RING_MARGIN = 5  # pixels

LegendEntry = tuple[str, str]  # a button's label, or nothing, and some words


class GamepadLegend(Strip):
    """A bar that says what the buttons do. It's always one line, so the page above it keeps its size."""

    def __init__(self) -> None:
        super().__init__(HEIGHT)
        self.entries: Sequence[LegendEntry] = ()
        self._brand: PadBrand | None = None
        self.hide()

    def show_entries(self, entries: Sequence[LegendEntry], brand: PadBrand | None) -> None:
        if (entries, brand) != (self.entries, self._brand):
            self.entries, self._brand = entries, brand
            self.setAccessibleName(", ".join(" ".join(entry).strip() for entry in entries))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.font(FONT_SIZE)
        glyph_widths = [button_glyph_width(label, GLYPH_SIZE) if label else 0 for label, _ in self.entries]
        text_widths = [QFontMetricsF(font).horizontalAdvance(words) for _, words in self.entries]
        whole = sum(glyph_widths) + sum(text_widths) + 4 * GAP * len(self.entries) or 1
        scale = min(self.height() / HEIGHT, self.width() / whole)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.NIGHT))
            painter.setRenderHints(art.SMOOTH)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            left = -whole / 2 + 1.5 * GAP
            for (label, words), glyph, width in zip(self.entries, glyph_widths, text_widths, strict=True):
                if label:
                    area = QRectF(left, -GLYPH_SIZE / 2, glyph, GLYPH_SIZE)
                    paint_button_glyph(painter, label, self._brand, area)
                painter.setFont(font)
                painter.setPen(QColor(theme.TEXT if label else theme.ACCENT))
                area = QRectF(left + glyph + GAP, -GLYPH_SIZE / 2, width + GAP, GLYPH_SIZE)
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, words)
                left += glyph + width + 4 * GAP


class FocusRing(QWidget):
    """A ring round the focused widget. A `QFocusFrame` would move into its page, and be deleted with it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, widget: QWidget | None) -> None:
        """Put the ring round a widget. It hides for a board, which draws its own."""
        is_board = isinstance(widget, QGraphicsView | SpotButton)
        if not widget or is_board or widget.window() is not self.window():
            self.hide()
            return
        seen = widget.visibleRegion().boundingRect().translated(widget.mapTo(self.window(), QPoint()))
        self.setGeometry(seen.adjusted(-RING_MARGIN, -RING_MARGIN, RING_MARGIN, RING_MARGIN))
        self.setVisible(not seen.isEmpty())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((theme.NIGHT, 7), ("#FFFFFF", 4)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(3.5, 3.5, -3.5, -3.5), 15, 15)
