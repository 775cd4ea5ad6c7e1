"""A strip across the top of the window, for trouble that does not stop play."""

from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.widgets.basic import Button, row
from mdapp.ui.widgets.message import MessageText


class NoticeBar(QFrame):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self.setProperty("role", "notice")
        self._messages: dict[str, str] = {}
        self._dismiss = Button(act=self._dismiss_all)
        self._line = row(self._dismiss, margin=4)
        self.setLayout(self._line)
        self.hide()

    @cached_property
    def message_widget(self) -> MessageText:
        """The text widget, made on first use: it's slow to make, and most launches have nothing to say."""
        message = MessageText()
        message.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._line.insertWidget(0, message, 1)
        return message

    def set_message(self, topic: str, message: str) -> None:
        if message != self._messages.get(topic, ""):
            self._messages[topic] = message
            self._update_text_and_visibility()
            self._narrator.announce(message)

    def _dismiss_all(self) -> None:
        self._messages.clear()
        self._update_text_and_visibility()

    def _update_text_and_visibility(self) -> None:
        self.message_widget.show_text("\n".join(message for message in self._messages.values() if message))
        self._dismiss.setText(translate("Window", "Close"))
        self.setVisible(any(self._messages.values()))
