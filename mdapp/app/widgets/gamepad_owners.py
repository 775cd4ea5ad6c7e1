"""Shows which players have a gamepad of their own, and binds the button that takes a seat."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat, Seats
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.basic import ElidedLabel, Illustration, column, frame
from mdapp.ui.widgets.flow import FlowLayout


def take_seat_binding(pads: GamepadManager, seats: Seats) -> GamepadBinding:
    return GamepadBinding(
        Control.WEST, translate("Gamepad", "Take a seat"), partial(pads.assign_to_next_seat, seats=seats)
    )


def paint_gamepad_icon(painter: QPainter, pads: GamepadManager, seat: Seat, area: QRectF) -> None:
    """Paint the icon of a player's own gamepad, faintly while it's disconnected."""
    if pads.owners.pad_of(seat) or pads.owners.has_lost_pad(seat):
        painter.setOpacity(0.35 if pads.owners.has_lost_pad(seat) else 1)
        art.paint_cached(painter, "gamepad/pad", area)
        painter.setOpacity(1)


class GamepadOwnersRow(QWidget):
    """Shows which players have a gamepad. It's visible only while one is connected, or has been."""

    def __init__(self, pads: GamepadManager, seats: Seats) -> None:
        super().__init__()
        self._pads = pads
        self._places = {
            seat.player_key: (seat, self._build_player_widget(seat)) for seat in seats if seat.is_person
        }
        self.setLayout(FlowLayout(*(place for _, place in self._places.values()), spacing=2))
        pads.changed.connect(self._on_gamepads_changed)
        self._on_gamepads_changed()

    def _build_player_widget(self, seat: Seat) -> QWidget:
        def draw(painter: QPainter) -> None:
            paint_avatar(painter, seat, QRectF(10, 0, 56, 56))
            paint_gamepad_icon(painter, self._pads, seat, QRectF(34, 32, 42, 32))

        return frame(
            column(Illustration(76, 64, draw), ElidedLabel(seat.name, centred=True), spacing=0), "sheet"
        )

    def _on_gamepads_changed(self) -> None:
        owners, places = self._pads.owners, self._places.values()
        for seat, place in places:
            has = translate("Gamepad", "{name} has a controller").format(name=display_name(seat))
            place.setAccessibleName(has if owners.pad_of(seat) else "")
        if not (self._pads.pads or any(owners.has_lost_pad(seat) for seat, _ in places)):
            self.hide()
        elif self.parentWidget():
            self.show()
        self.update()
