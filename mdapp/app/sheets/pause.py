"""The pause."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets.pad_seats import PadSeats, seat_cue
from mdapp.app.widgets.sheet import Sheet
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.gamepads import Gamepads
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.widgets.basic import Button, Label, column


class PauseSheet(Sheet):
    def __init__(self, page: QWidget, pads: Gamepads, route: routes.Pause) -> None:
        self._pads, self._seats = pads, route.seats
        self._note, self._count = Label(say(route.note) if route.note else "", centred=True), len(pads.pads)
        buttons = [
            Button(translate("Window", "Home"), self.link(routes.Home())),
            Button(translate("Window", "Save a copy…"), self.link(routes.Do("save_as"))),
            Button(translate("Settings", "Settings"), self.link(routes.Sheets.SETTINGS)),
        ]
        words = column(self._note, PadSeats(pads, route.seats), margin=8)
        super().__init__(
            page, translate("Window", "Paused"), words, 560, *buttons, close=translate("Window", "Play on")
        )
        pads.changed.connect(self._welcome)

    def _welcome(self) -> None:
        if len(self._pads.pads) > self._count:
            self._note.setText(translate("Gamepad", "A controller is connected."))
        self._count = len(self._pads.pads)

    def cues(self) -> list[Cue]:
        return [*super().cues(), seat_cue(self._pads, self._seats)]
