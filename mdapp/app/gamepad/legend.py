"""The gamepad's on-screen aids: a line that says what the buttons do, and a bold ring round the focus."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from mdapp.app.widgets.strip import Strip
from mdapp.ui.gamepad.bindings import button_glyph_width, paint_button_glyph
from mdapp.ui.gamepad.pad import PadBrand
from mdapp.ui.i18n.punctuation import join_labels
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button

# In units.
HEIGHT, GLYPH_SIZE, GAP = 44, 33, 7
RING_MARGIN, RING_WEIGHT = 8, 5

LegendEntry = tuple[str, str]  # a button's label, or nothing, and some words


class GamepadLegend(Strip):
    """A plank that says what the buttons do.

    It gains a line where they don't fit, and keeps it, so that the page above doesn't keep changing its size.
    """

    def __init__(self) -> None:
        self.entries: Sequence[LegendEntry] = ()
        self._brand: PadBrand | None = None
        self._line_count = 1
        super().__init__(HEIGHT)
        self.hide()

    def show_entries(self, entries: Sequence[LegendEntry], brand: PadBrand | None) -> None:
        if (entries, brand) != (self.entries, self._brand):
            self.entries, self._brand = entries, brand
            self.setAccessibleName(join_labels(" ".join(entry).strip() for entry in entries))
            self._make_room(self._line_count)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(HEIGHT + GLYPH_SIZE * (self._line_count - 1)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._make_room(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._split_into_lines()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.NIGHT))
            skin.PLANK.paint(painter, self.rect())
            painter.setRenderHints(art.SMOOTH)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(theme.scale(), theme.scale())
            for index, line in enumerate(lines):
                left, top = -sum(map(_width_of, line)) / 2, GLYPH_SIZE * (index - len(lines) / 2) - 1
                for entry in line:
                    self._paint_entry(painter, entry, QRectF(left, top, _width_of(entry), GLYPH_SIZE))
                    left += _width_of(entry)

    def _paint_entry(self, painter: QPainter, entry: LegendEntry, area: QRectF) -> None:
        label, words = entry
        if label:
            glyph = QRectF(area.x() + GAP, area.y(), button_glyph_width(label, GLYPH_SIZE), GLYPH_SIZE)
            paint_button_glyph(painter, label, self._brand, glyph)
            area.setLeft(glyph.right() + GAP)
        painter.setFont(theme.font(theme.BODY_SIZE))
        painter.setPen(QColor(skin.PLANK.ink.text if label else skin.PLANK.ink.accent))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, words)

    def _make_room(self, least: int) -> None:
        self._line_count = max(least, len(self._split_into_lines()))
        self.updateGeometry()
        self.update()

    def _split_into_lines(self) -> list[list[LegendEntry]]:
        """Break between entries, or between the words of a sentence that has no button."""
        lines: list[list[LegendEntry]] = [[]]
        room = self.width() / theme.scale() - 4 * GAP
        for label, words in self.entries:
            for part in [(label, words)] if label else [("", word) for word in words.split()]:
                if lines[-1] and sum(map(_width_of, [*lines[-1], part])) > room:
                    lines.append([])
                lines[-1].append(part)
        return lines


def _width_of(entry: LegendEntry) -> float:
    label, words = entry
    text = QFontMetricsF(theme.font(theme.BODY_SIZE)).horizontalAdvance(f"{words} ")
    return text + (button_glyph_width(label, GLYPH_SIZE) + 3 * GAP if label else 0)


class FocusRing(QWidget):
    """A ring round the focused widget. A `QFocusFrame` would move into its page, and be deleted with it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._is_round = False
        self.hide()

    def surround(self, widget: QWidget | None) -> None:
        """Put the ring round a widget. It hides for a board, which draws its own."""
        is_board = isinstance(widget, QGraphicsView | SpotButton)
        if not widget or is_board or widget.window() is not self.window():
            self.hide()
            return
        seen = widget.visibleRegion().boundingRect().translated(widget.mapTo(self.window(), QPoint()))
        self.setGeometry(seen + (QMargins() + theme.px(RING_MARGIN)))
        self._is_round = isinstance(widget, Button) and widget.is_round
        self.setVisible(not seen.isEmpty())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            skin.paint_outline(painter, self.rect(), "#FFFFFF", is_round=self._is_round, weight=RING_WEIGHT)
