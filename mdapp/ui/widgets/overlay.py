"""Overlays, which cover a whole page and block its input."""

import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Card
from mdapp.ui.widgets.tabbing import cycle_focus, tab_stops_in


class Overlay(QWidget):
    """A modal widget that dims a page, and keeps the pointer and the keys from it."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._focus_before: QWidget | None = None
        self.hide()
        page.installEventFilter(self)

    def add_centred_card(self, content: QLayout, width: int) -> Card:
        """Put content on a centred card. On a low page, its `FittedScrollArea` shrinks and scrolls."""
        card = Card(content, width)
        self._around = column(STRETCH, row(STRETCH, card, STRETCH, spacing=0), STRETCH, spacing=0, margin=10)
        self.setLayout(self._around)
        return card

    def position_card(self, card: Card, width: int, *, at_foot: bool) -> None:
        card.wanted_width = width
        card.updateGeometry()
        self._around.setStretch(2, not at_foot)

    def open_overlay(self, focus: QWidget) -> None:
        if self.isHidden():
            self._focus_before = self.window().focusWidget()
        self.setGeometry(self._page.rect())
        self.show()
        self.raise_()
        self.setFocusProxy(focus)
        self.setFocus()

    def return_focus_to(self, widget: QWidget) -> None:
        """Choose the widget that gets the focus when the overlay closes."""
        self._focus_before = widget

    def close_overlay(self) -> None:
        before, self._focus_before = self._focus_before, None
        if before and shiboken6.isValid(before) and before.isVisible():
            before.setFocus()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep covering the page as it is resized."""
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        return cycle_focus(tab_stops_in(self), forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(10, 8, 26, 185))
