"""Pictures of a controller's buttons, pinned to what they press."""

from collections.abc import Mapping

import shiboken6
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.gamepad.bindings import button_glyph_width, paint_button_glyph
from mdapp.ui.gamepad.pad import PadBrand
from mdapp.ui.style import art, theme
from mdapp.ui.table.prompt import GLYPH_SIZE, SentenceLabel
from mdapp.ui.widgets.button import Button

BADGE_SIZE, OVERHANG = 30, (7, -18)  # units

Glyph = tuple[str, PadBrand]  # a button's label, and its make


class ButtonBadge(QWidget):
    """Lies over the page, so that nothing has to move when a controller is picked up."""

    def __init__(self, window: QWidget, glyph: Glyph) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.glyph = glyph

    def follow(self, widget: QWidget) -> None:
        """Stand before the prompt's words, on a plank's corner, or at the foot of a round button."""
        height = theme.px(GLYPH_SIZE if isinstance(widget, SentenceLabel) else BADGE_SIZE)
        area = QRect(0, 0, round(button_glyph_width(self.glyph[0], height)), height)
        if isinstance(widget, SentenceLabel):
            area.moveCenter(widget.glyph_centre())
        elif isinstance(widget, Button) and widget.is_round:
            area.moveCenter(QPoint(widget.width() // 2, widget.height() - height // 6))
        else:
            area.moveTopLeft(QPoint(*map(theme.px, OVERHANG)))
        self.setGeometry(area.translated(widget.mapTo(self.window(), QPoint())))
        self.setVisible(not widget.visibleRegion().isEmpty())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            paint_button_glyph(painter, *self.glyph, QRectF(self.rect()))


class ButtonBadges:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.shown: dict[QWidget, ButtonBadge] = {}

    def show(self, glyphs: Mapping[QWidget, Glyph]) -> None:
        for widget, badge in list(self.shown.items()):
            if glyphs.get(widget) != badge.glyph:
                self.shown.pop(widget).hide()
                badge.deleteLater()
        for widget in glyphs.keys() - self.shown.keys():
            self.shown[widget] = ButtonBadge(self._window, glyphs[widget])
        self.follow()

    def clear(self) -> None:
        self.show({})

    def follow(self) -> None:
        for widget, badge in self.shown.items():
            if shiboken6.isValid(widget):
                badge.follow(widget)
