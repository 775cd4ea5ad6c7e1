"""The pause menu."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets.gamepad_owners import GamepadOwnersRow, take_seat_binding
from mdapp.app.widgets.sheet import Sheet
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column


class PauseSheet(Sheet):
    def __init__(self, page: QWidget, pads: GamepadManager, route: routes.Pause) -> None:
        self._pads, self._seats, self._count = pads, route.seats, len(pads.pads)
        self._note = Label(tr_phrase(route.note) if route.note else "", centred=True)
        buttons = [
            Button(translate("Window", "Home"), self.link(routes.Home())),
            Button(translate("Window", "Save a copy…"), self.link(routes.RunAction("save_as"))),
            Button(translate("Settings", "Settings"), self.link(routes.SimpleSheet.SETTINGS)),
        ]
        words = column(self._note, GamepadOwnersRow(pads, route.seats), margin=8)
        title, resume = translate("Window", "Paused"), translate("Window", "Play on")
        super().__init__(page, title, words, 560, *buttons, close=resume)
        pads.changed.connect(self._on_gamepads_changed)

    def _on_gamepads_changed(self) -> None:
        if len(self._pads.pads) > self._count:
            self._note.setText(translate("Gamepad", "A controller is connected."))
        self._count = len(self._pads.pads)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [*super().gamepad_bindings(), take_seat_binding(self._pads, self._seats)]
