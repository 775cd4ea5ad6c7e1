"""Shows which players have a gamepad of their own, and binds the button that takes a seat."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat, Seats, people_at
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.panel import container


def take_seat_binding(pads: GamepadManager, seats: Seats) -> GamepadBinding:
    act = partial(pads.assign_to_next_seat, seats=seats)
    #: Gives this controller to a player.
    return GamepadBinding(Control.WEST, translate("Gamepad", "Join in"), act)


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
        self._widgets = {seat: self._build_player_widget(seat) for seat in people_at(seats)}
        self.setLayout(FlowLayout(*self._widgets.values(), spacing=2))
        pads.changed.connect(self._on_gamepads_changed)
        self._on_gamepads_changed()

    def _build_player_widget(self, seat: Seat) -> QWidget:
        def draw(painter: QPainter) -> None:
            paint_avatar(painter, seat, QRectF(10, 0, 56, 56))
            paint_gamepad_icon(painter, self._pads, seat, QRectF(34, 32, 42, 32))

        name = ElidedLabel(seat.name, centred=True)
        return container(column(Illustration(76, 64, draw), name, spacing=0))

    def _on_gamepads_changed(self) -> None:
        owners = self._pads.owners
        for seat, widget in self._widgets.items():
            has = translate("Gamepad", "{name} has a controller").format(name=display_name(seat))
            widget.setAccessibleName(has if owners.pad_of(seat) else "")
        if not (self._pads.pads or any(map(owners.has_lost_pad, self._widgets))):
            self.hide()
        elif self.parentWidget():
            self.show()
        self.update()
