"""Messages and questions, on cards over the whole window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import MessageLabel
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.scroll import FittedScrollArea

WIDTH = 660  # at standard text size

Answer = tuple[Button, Callable[[], object] | None]  # with what is done once the card has closed


class MessageCard(Overlay):
    """A modal message with its answers. Escape gives the last answer, which is therefore the safe one."""

    closed = Signal()

    def __init__(
        self, window: QWidget, text: str, answers: Sequence[Answer], picture: QWidget | None
    ) -> None:
        super().__init__(window)
        self.message = MessageLabel(text, "prose")
        self.buttons = [button for button, _ in answers]
        for button, then in answers:
            button.act = partial(self._close_and_call, then)
        speaker = column(picture or Illustration.of("common/face_owl", 72, 72), STRETCH)
        words = row(speaker, self.message, spacing=16)
        words.setStretch(1, 1)
        self.body = FittedScrollArea(column(words, FlowLayout(*self.buttons), spacing=16))
        self.add_centred_card(column(self.body, margin=10), WIDTH)
        self.setAccessibleName(text)

    def dismiss(self) -> None:
        self.buttons[-1].click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.body.keyPressEvent(event)

    def _close_and_call(self, then: Callable[[], object] | None) -> None:
        self.close_overlay()
        self.deleteLater()
        self.closed.emit()
        if then:
            then()


class MessageStack(QObject):
    """The message cards that are open in a window, with the front one last."""

    changed = Signal()
    opened = Signal(str)  # the message

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.cards: list[MessageCard] = []

    @classmethod
    def of(cls, widget: QWidget) -> "MessageStack":
        stack = widget.window().findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        assert stack
        return stack

    def open_card(self, card: MessageCard, focus: Button) -> None:
        self.cards.append(card)
        card.closed.connect(self._forget_closed_cards)
        self.changed.emit()  # first, as pausing a table may move the focus
        focus.set_role("primary" if focus.role == "" else focus.role)
        card.open_overlay(focus)
        self.opened.emit(card.message.text())

    def _forget_closed_cards(self) -> None:
        self.cards = [card for card in self.cards if not card.isHidden()]
        self.changed.emit()
