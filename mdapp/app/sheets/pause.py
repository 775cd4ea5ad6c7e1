"""The pause menu, which holds all that a table has besides its game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.widgets.gamepad_owners import GamepadOwnersRow, take_seat_binding
from mdapp.app.widgets.sheet import Sheet
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.tile import Tile

WIDTH, TILE_WIDTH, PICTURE_SIZE = 820, 136, 84


class PauseSheet(Sheet):
    def __init__(self, page: QWidget, pads: GamepadManager, route: routes.Pause) -> None:
        self._pads, self._seats, self._count = pads, route.seats, len(pads.pads)
        self._note = Label(tr_phrase(route.note) if route.note else "", "quip", centred=True)
        things: list[tuple[str, str, str, Callable[[], object]]] = [
            ("undo", "frame/hourglass", translate("Window", "Undo"), partial(self._resume_with, "undo")),
            ("", "home/history", translate("Setup", "Rules"), self.link(routes.RunAction("rules"))),
            (
                "seats",
                "home/players",
                translate("Table", "Who's playing?"),
                partial(self._resume_with, "seats"),
            ),
            ("", "home/settings", translate("Settings", "Settings"), self.link(routes.SimpleSheet.SETTINGS)),
            (
                "save_as",
                "frame/copy",
                translate("Window", "Save a copy…"),
                self.link(routes.RunAction("save_as")),
            ),
        ]
        tiles = [
            _tile(picture, name, act) for needs, picture, name, act in things if needs in {"", *route.actions}
        ]
        about = Label(route.about.replace("\n\n", "\n"), centred=True)
        if not route.about:
            about.hide()
        content = column(
            FlowLayout(*tiles), about, self._note, GamepadOwnersRow(pads, route.seats), spacing=12, margin=8
        )
        ways_out = [Button(translate("Window", "Home"), self.link(routes.Home()), picture="frame/house")]
        if route.way_back:
            ways_out.append(
                Button(tr_phrase(route.way_back), partial(self._resume_with, "back"), picture="frame/back")
            )
        title, resume = translate("Window", "Paused"), translate("Window", "Play on")
        super().__init__(page, title, content, WIDTH, *ways_out, close=resume)
        pads.changed.connect(self._on_gamepads_changed)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [*super().gamepad_bindings(), take_seat_binding(self._pads, self._seats)]

    def _resume_with(self, action: str) -> None:
        """Close the menu first, as the action is the table's."""
        self.dismiss()
        self.route_requested.emit(routes.RunAction(action))

    def _on_gamepads_changed(self) -> None:
        if len(self._pads.pads) > self._count:
            self._note.setText(translate("Gamepad", "A controller is connected."))
        self._count = len(self._pads.pads)


def _tile(picture: str, name: str, act: Callable[[], object]) -> Tile:
    label = Label(name, "name", centred=True)
    return Tile(
        Illustration.of(picture, PICTURE_SIZE, PICTURE_SIZE), label, act=act, width=TILE_WIDTH, role=""
    )
