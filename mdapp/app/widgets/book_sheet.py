"""Sheets that are open books. Only the spread that is in view is built."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QWheelEvent,
)
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from mdapp.app.widgets.sheet import BaseSheet
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.book import OpenBook
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row

# In units.
LARGEST, MARGIN = (1260, 750), 8  # lying or upright
NARROWEST_BOOK = 620  # at standard text size; so little that a change of that size seldom folds the book
SHORTEST_SWIPE = 60
WHEEL_NOTCH = 120  # eighths of a degree

Leaf = Callable[[], QLayout]  # builds one page


class BookSheet(BaseSheet):
    """An open book with `count` spreads. A subclass lays out what is round it, and fills its pages."""

    def __init__(self, page: QWidget, title: str, count: int, close: Button | None = None) -> None:
        close = close or RoundButton("book/close", translate("Window", "Close"), self.dismiss)
        super().__init__(page, title, close)
        self.count = count
        self._pages = column(margin=(10, 8, 4, 6)), column(margin=(4, 8, 10, 6))
        self.book = OpenBook(*self._pages, NARROWEST_BOOK)
        self.body = self.book.body
        self.body.setAccessibleName(title)
        self._around = column(self.book, spacing=0)
        self._around.setStretch(0, 1)
        self.setLayout(self._around)
        self._sky = AsyncBackdrop(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so the page beneath is not painted

    def surround_book(self, header: QLayout, footer: QLayout | None = None) -> None:
        self._around.insertLayout(0, header)
        if footer:
            self._around.addLayout(footer)

    def fill_pages(self, left: QBoxLayout, right: QBoxLayout) -> None:
        """Fill the empty pages with the current spread."""
        raise NotImplementedError

    def turn_to(self, spread: int) -> None:
        if spread != self.spread and 0 <= spread < self.count:
            self.spread = spread
            self.show_spread()

    def turn_by(self, way: int) -> None:
        self.turn_to(self.spread + way)

    def show_spread(self) -> None:
        self.body.content.hide()  # or each part would be laid out as it is added
        for page in self._pages:
            clear_layout(page)
        self.fill_pages(*self._pages)
        self.body.content.show()
        self.body.verticalScrollBar().setValue(0)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        is_last = self.spread + 1 == self.count
        turns = [
            GamepadBinding(
                Control.PREVIOUS, _previous_text() if self.spread else "", lambda _: self.turn_by(-1)
            ),
            GamepadBinding(Control.NEXT, "" if is_last else _next_text(), lambda _: self.turn_by(1)),
        ]
        return super().gamepad_bindings() + (turns if self.count > 1 else [])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._sky.paint_scenery(painter, "common/backdrop", self.rect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = map(theme.px, sorted(LARGEST, reverse=self.width() > self.height()))
        side, top = (
            max(theme.px(MARGIN), spare // 2) for spare in (self.width() - width, self.height() - height)
        )
        self.setContentsMargins(side, top, side, top)


class PictureBook(BookSheet):
    """A book to read. Its pages are turned by arrows, keys, the wheel or a swipe, and each is read out."""

    def __init__(self, page: QWidget, title: str, leaves: Sequence[Leaf]) -> None:
        super().__init__(page, title, (len(leaves) + 1) // 2)
        self._leaves, self._wheeled, self._pressed_at = leaves, 0, QPointF()
        self._is_gliding = False  # a trackpad's stroke has turned its page already
        self.previous_button = RoundButton("frame/back", _previous_text(), partial(self.turn_by, -1), 64)
        self.next_button = RoundButton("frame/next", _next_text(), partial(self.turn_by, 1), 64)
        self._number = Label(role="sentence", centred=True, wrap=False)
        footer = row(STRETCH, self.previous_button, self._number, self.next_button, STRETCH, spacing=24)
        header = row(ElidedLabel(title, "title", centred=True), self.primary_button, margin=(66, 0, 0, 0))
        self.surround_book(header, footer if self.count > 1 else None)
        self.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll large text
        keys = {
            Qt.Key.Key_Left: partial(self.turn_by, -1),
            Qt.Key.Key_Right: partial(self.turn_by, 1),
            Qt.Key.Key_PageUp: partial(self._scroll_or_turn, -1),
            Qt.Key.Key_PageDown: partial(self._scroll_or_turn, 1),
        }
        for key, act in keys.items() if self.count > 1 else ():  # a focused button would keep the arrow keys
            shortcut = QShortcut(
                QKeySequence(key), self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )
            shortcut.activated.connect(act)

    def on_enter(self) -> None:
        self.open_overlay(self.next_button if self.spread + 1 < self.count else self.primary_button)
        self.show_spread()
        self._read_out(self.title)

    def turn_to(self, spread: int) -> None:
        before = self.spread
        super().turn_to(spread)
        if self.spread != before:
            self._read_out()

    def fill_pages(self, left: QBoxLayout, right: QBoxLayout) -> None:
        for page, leaf in zip((left, right), self._leaves[2 * self.spread :], strict=False):
            page.addLayout(leaf())
        self._number.setText(
            #: Which page of how many.
            translate("Book", "{page} of {count}").format(page=self.spread + 1, count=self.count)
        )
        for arrow, is_end, heir in (
            (self.next_button, self.spread + 1 == self.count, self.primary_button),
            (self.previous_button, self.spread == 0, self.next_button),
        ):
            if is_end and arrow.hasFocus():
                heir.setFocus()
            arrow.setDisabled(is_end)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.phase() in (Qt.ScrollPhase.NoScrollPhase, Qt.ScrollPhase.ScrollBegin):
            self._is_gliding = False
        if not self._is_gliding:
            self._wheeled += event.angleDelta().x() + event.angleDelta().y()
        if abs(self._wheeled) >= WHEEL_NOTCH:
            self.turn_by(1 if self._wheeled < 0 else -1)
            self._wheeled, self._is_gliding = 0, True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        moved = event.position() - self._pressed_at
        if not self._pressed_at.isNull() and abs(moved.x()) > max(theme.px(SHORTEST_SWIPE), abs(moved.y())):
            self.turn_by(1 if moved.x() < 0 else -1)
        self._pressed_at = QPointF()

    def _scroll_or_turn(self, way: int) -> None:
        bar = self.body.verticalScrollBar()
        before = bar.value()
        bar.setValue(before + way * bar.pageStep())
        if bar.value() == before:
            self.turn_by(way)

    def _read_out(self, lead: str = "") -> None:
        text = join_sentences(*(each.text() for each in self.body.findChildren(Label) if each.isVisible()))
        self.body.setAccessibleDescription(text)
        whole = join_sentences(lead, text)
        self.announced.emit(whole, whole, SpeechKind.PROMPT)


def _previous_text() -> str:
    #: Of a book.
    return translate("Book", "Previous page")


def _next_text() -> str:
    #: Of a book.
    return translate("Book", "Next page")
