"""Letters to pick from, for typing with a controller."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.basic import Button, NameLabel, column, plain_caption
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.overlay import Fitted, Overlay

LATIN, OTHERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "-'1234567890"
KEY, COLUMNS = 62, 10  # the room for one, in standard type


class OnScreenKeyboard(Overlay):
    def __init__(self, page: QWidget, field: QLineEdit) -> None:
        super().__init__(page)
        self._field = field
        self._text = NameLabel(role="title", centred=True)
        #: The letters of your language, in capitals and in order, for typing a name.
        own = translate("Gamepad", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        letters = dict.fromkeys([*filter(str.isalpha, own), *LATIN, *OTHERS])
        self._keys = {letter: Button(letter, partial(self._type, letter), "key") for letter in letters}
        self._shift = Button(translate("Gamepad", "Capitals"), self._relabel)
        self._shift.setCheckable(True)
        grid = QGridLayout()
        grid.setSpacing(4)
        columns = min(COLUMNS, page.width() // KEY)
        for index, key in enumerate(self._keys.values()):
            grid.addWidget(key, *divmod(index, columns))
        tools = FlowLayout(
            self._shift,
            Button(translate("Keys", "Space"), partial(self._type, " ")),
            Button(translate("Gamepad", "Rub out"), self._rub_out),
            Button(translate("Curtain", "Done"), self._finish, "primary"),
        )
        self.centre(column(self._text, Fitted(grid), tools, margin=14), COLUMNS * KEY).setProperty(
            "solid", True
        )
        self._follow()
        self.cover(next(iter(self._keys.values())))

    def cues(self) -> list[Cue]:
        return [
            Cue(Control.START, translate("Curtain", "Done"), lambda _: self._finish()),
            Cue(Control.WEST, translate("Gamepad", "Rub out"), lambda _: self._rub_out()),
            Cue(Control.NORTH, translate("Keys", "Space"), lambda _: self._type(" ")),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._finish()

    def _type(self, letter: str) -> None:
        self._field.insert(letter if self._shift.isChecked() else letter.lower())
        self._follow()

    def _rub_out(self) -> None:
        self._field.backspace()
        self._follow()

    def _follow(self) -> None:
        """Each word of a name begins with a capital."""
        text = self._field.text()
        self._text.setText(f"{text}_")
        self._shift.setChecked(self._field.hasSelectedText() or text[-1:] in ("", " ", "-"))
        self._relabel()

    def _relabel(self) -> None:
        for letter, key in self._keys.items():
            key.setText(plain_caption(letter if self._shift.isChecked() else letter.lower()))

    def _finish(self) -> None:
        self.lift()
        self.deleteLater()
