"""The pause."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.phrases import Phrase
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.widgets.basic import Button, Label, column


class PauseSheet(Sheet):
    def __init__(self, page: QWidget, note: Phrase | None) -> None:
        buttons = [
            Button(translate("Window", "Home"), self.link(routes.Home())),
            Button(translate("Window", "Save a copy…"), self.link(routes.Do("save_as"))),
            Button(translate("Settings", "Settings"), self.link(routes.Sheets.SETTINGS)),
        ]
        words = column(Label(say(note) if note else "", centred=True), margin=8)
        super().__init__(
            page, translate("Window", "Paused"), words, 560, *buttons, close=translate("Window", "Play on")
        )
