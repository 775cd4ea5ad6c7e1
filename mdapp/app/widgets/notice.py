"""A strip across the top of the window, for trouble that does not stop play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from mdapp.ui.i18n.text import announce, translate
from mdapp.ui.widgets.basic import Button, row
from mdapp.ui.widgets.message import Message


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._messages: dict[str, str] = {}
        self.message = Message()
        self.message.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._dismiss = Button(act=self._clear)
        line = row(self.message, self._dismiss, margin=4)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()

    def post(self, topic: str, message: str) -> None:
        if message != self._messages.get(topic, ""):
            self._messages[topic] = message
            self._refresh()
            announce(self, message)

    def _clear(self) -> None:
        self._messages.clear()
        self._refresh()

    def _refresh(self) -> None:
        self.message.show_text("\n".join(message for message in self._messages.values() if message))
        self._dismiss.setText(translate("Window", "Close"))
        self.setVisible(any(self._messages.values()))
