"""Overlays, which cover a whole page and block its input, and the cards that they hold."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from mdapp.ui.widgets.basic import STRETCH, ScrollArea, column, row, text_scale_of
from mdapp.ui.widgets.tabbing import cycle_focus, tab_stops_in


class Card(QFrame):
    """A styled frame that is as wide as asked, times the text scale, where the window has the room."""

    def __init__(self, content: QLayout, width: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setLayout(content)
        self.wanted_width = width

    def sizeHint(self) -> QSize:
        return QSize(round(self.wanted_width * text_scale_of(self)), super().sizeHint().height())


class FittedScrollArea(ScrollArea):
    """A scroll area that is as tall as its content where there is room, and scrolls where there is not."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(content)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def scroll_to(self, widget: QWidget) -> None:
        """Scroll to a child that has just been shown, once it has been laid out."""
        QTimer.singleShot(30, widget, lambda: self.ensureWidgetVisible(widget, 0, 0))

    def heightForWidth(self, width: int) -> int:
        return max(self.content.heightForWidth(width), self.content.minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()  # a scroll area keeps to itself that its content has grown
        return super().event(event)


def centred_layout(card: QWidget) -> QLayout:
    """Return a layout with the card in its middle, which scrolls if it has to."""
    middle = row(STRETCH, card, STRETCH, spacing=0)
    return column(ScrollArea(column(STRETCH, middle, STRETCH, spacing=0, margin=10)))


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
            painter.fillRect(event.rect(), QColor(10, 8, 26, 170))
