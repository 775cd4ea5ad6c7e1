"""The on-screen keyboard, for typing with a gamepad."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.button import Button, escape_mnemonics
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import ElidedLabel
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.scroll import FittedScrollArea

LATIN, OTHERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "-'1234567890"
KEY_WIDTH, COLUMNS = 70, 10  # the width is at standard text size


class OnScreenKeyboard(Overlay):
    def __init__(self, page: QWidget, field: QLineEdit) -> None:
        super().__init__(page)
        self._field = field
        self._text = ElidedLabel(role="title", centred=True)
        #: The letters of your language, in capitals and in order, for typing a name.
        own = translate("Gamepad", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        letters = dict.fromkeys([*filter(str.isalpha, own), *LATIN, *OTHERS])
        self._keys = {letter: Button(letter, partial(self._type_letter, letter)) for letter in letters}
        #: The shift key of the controller's keyboard.
        self._shift = Button(translate("Gamepad", "Caps"), self._update_key_labels)
        self._shift.setCheckable(True)
        grid = QGridLayout()
        grid.setSpacing(4)
        columns = min(COLUMNS, page.width() // theme.px(KEY_WIDTH))
        for index, key in enumerate(self._keys.values()):
            grid.addWidget(key, *divmod(index, columns))
        tools = FlowLayout(
            self._shift,
            #: The space bar.
            Button(translate("Keys", "Space"), partial(self._type_letter, " ")),
            #: The backspace key.
            Button(translate("Gamepad", "Delete"), self._backspace),
            #: Closes the controller's keyboard.
            Button(translate("Curtain", "Done"), self._close_keyboard, "primary"),
        )
        content = column(
            Panel(column(self._text, margin=6), skin.SLOT), FittedScrollArea(grid), tools, margin=14
        )
        self.add_centred_card(content, COLUMNS * KEY_WIDTH)
        self._sync_with_field()
        self.open_overlay(next(iter(self._keys.values())))

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [
            GamepadBinding(Control.START, translate("Curtain", "Done"), lambda _: self._close_keyboard()),
            GamepadBinding(Control.WEST, translate("Gamepad", "Delete"), lambda _: self._backspace()),
            GamepadBinding(Control.NORTH, translate("Keys", "Space"), lambda _: self._type_letter(" ")),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close_keyboard()

    def _type_letter(self, letter: str) -> None:
        self._field.insert(letter if self._shift.isChecked() else letter.lower())
        self._sync_with_field()

    def _backspace(self) -> None:
        self._field.backspace()
        self._sync_with_field()

    def _sync_with_field(self) -> None:
        """Show the field's text, and switch to capitals at the start of each word of a name."""
        text = self._field.text()
        self._text.setText(f"{text}_")
        self._shift.setChecked(self._field.hasSelectedText() or text[-1:] in ("", " ", "-"))
        self._update_key_labels()

    def _update_key_labels(self) -> None:
        for letter, key in self._keys.items():
            key.setText(escape_mnemonics(letter if self._shift.isChecked() else letter.lower()))

    def _close_keyboard(self) -> None:
        self.close_overlay()
        self.deleteLater()
