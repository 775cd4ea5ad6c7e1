"""Messages and questions, on cards over the pages and the sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from mdapp.app.widgets.owl import paint_owl
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.widgets.blinking_face import BlinkingFace
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import MessageLabel
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.scroll import FittedScrollArea

WIDTH = 740  # at standard text size

Answer = tuple[Button, Callable[[], object] | None]  # with what is done once the card has closed


class MessageCard(Overlay):
    """A modal message with its answers. Escape gives the last answer, which is therefore the safe one."""

    closed = Signal()

    def __init__(self, area: QWidget, text: str, answers: Sequence[Answer], picture: QWidget | None) -> None:
        super().__init__(area)
        self.is_withdrawn = False
        self.message = MessageLabel(text, "story")
        self.buttons = [button for button, _ in answers]
        for button, then in answers:
            button.act = partial(self._close_and_call, then)
        toward_words = Expression(Mood.THINKING if len(answers) > 1 else Mood.WAITING, (0.6, 0))
        speaker = column(picture or BlinkingFace(96, 96, paint_owl, toward_words), STRETCH)
        words = row(speaker, self.message, spacing=16)
        words.setStretch(1, 1)
        self.body = FittedScrollArea(column(words, FlowLayout(*self.buttons), spacing=16))
        self.add_centred_card(column(self.body, margin=10), WIDTH)

    def dismiss(self) -> None:
        self.buttons[-1].click()

    def withdraw(self) -> None:
        """Close the card with no answer."""
        if not self.is_withdrawn:
            self.is_withdrawn = True
            self.close_overlay()
            self.deleteLater()
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.dismiss()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.body.keyPressEvent(event)

    def _close_and_call(self, then: Callable[[], object] | None) -> None:
        self.withdraw()
        if then:
            then()


class MessageStack(QObject):
    """The message cards that cover an area of a window, with the front one last. It keeps the focus there."""

    changed = Signal()
    fronted = Signal(str)  # the message that has come to the front

    def __init__(self, window: QWidget, area: QWidget) -> None:
        super().__init__(window)
        self.area = area
        self.cards: list[MessageCard] = []
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._take_focus_back)

    @classmethod
    def of(cls, widget: QWidget) -> "MessageStack":
        stack = widget.window().findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        assert stack
        return stack

    def open_card(self, card: MessageCard, focus: Button) -> None:
        """Put a card in front, in place of any that says the same."""
        twins = [each for each in self.cards if each.message.text() == card.message.text()]
        self.cards.append(card)
        card.closed.connect(self._forget_closed_card)
        for twin in twins:
            twin.withdraw()
        self.changed.emit()  # first, as pausing a table may move the focus
        focus.set_role("primary" if focus.role == "" else focus.role)
        card.open_overlay(focus)
        self.fronted.emit(card.message.text())

    def _forget_closed_card(self) -> None:
        front = self.cards[-1]
        self.cards = [card for card in self.cards if not card.is_withdrawn]
        self.changed.emit()
        if self.cards and self.cards[-1] is not front:
            self.fronted.emit(self.cards[-1].message.text())

    def _take_focus_back(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Keep the focus from a page or a sheet that asks for it, until the cards have closed."""
        shown = [card for card in self.cards if not (card.isHidden() or card.is_withdrawn)]
        if shown and new and self.area.isAncestorOf(new) and not shown[-1].isAncestorOf(new):
            if not any(card.isAncestorOf(new) for card in self.cards):
                shown[0].return_focus_to(new)
            (shown[-1].focusWidget() or shown[-1]).setFocus()
