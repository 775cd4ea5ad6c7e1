"""A strip across the top of the window, for trouble that does not stop play."""

from PySide6.QtCore import Qt

from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import skin
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import MessageLabel
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.scroll import FittedScrollArea


class NoticeBar(Panel):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__(surface=skin.TAG)
        self._narrator = narrator
        self._messages: dict[str, str] = {}
        self._dismiss = Button(act=self._dismiss_all)
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys where they were
        self.message = MessageLabel(role="bubble")
        self.body = FittedScrollArea(column(self.message))
        self.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it
        line = row(self.body, column(STRETCH, self._dismiss, STRETCH, spacing=0), margin=(8, 0, 0, 0))
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()

    def set_message(self, topic: str, message: str) -> None:
        if message != self._messages.get(topic, ""):
            self._messages[topic] = message
            self._update_text_and_visibility()
            self._narrator.announce(message)

    def _dismiss_all(self) -> None:
        self._messages.clear()
        self._update_text_and_visibility()

    def _update_text_and_visibility(self) -> None:
        self.message.setText("\n".join(message for message in self._messages.values() if message))
        self.body.setAccessibleName(self.message.text())
        self._dismiss.setText(translate("Window", "Close"))
        self.setVisible(any(self._messages.values()))
