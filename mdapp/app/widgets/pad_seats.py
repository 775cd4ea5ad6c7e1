"""Who has a controller of their own, and the press that takes a seat."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat, Seats
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.gamepads import Gamepads
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import Illustration, NameLabel, column, frame
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.tokens import paint_token


def seat_cue(pads: Gamepads, seats: Seats) -> Cue:
    return Cue(Control.WEST, translate("Gamepad", "Take a seat"), partial(pads.take_seat, seats=seats))


def paint_pad(painter: QPainter, pads: Gamepads, seat: Seat, area: QRectF) -> None:
    """Faint, while it is missing."""
    if pads.owners.pad_of(seat) or pads.owners.is_missing(seat):
        painter.setOpacity(0.35 if pads.owners.is_missing(seat) else 1)
        art.stamp(painter, "gamepad/pad", area)
        painter.setOpacity(1)


class PadSeats(QWidget):
    """Seen only where there is a controller, or has been."""

    def __init__(self, pads: Gamepads, seats: Seats) -> None:
        super().__init__()
        self._pads = pads
        self._places = {seat.person: (seat, self._place(seat)) for seat in seats if seat.is_person}
        self.setLayout(FlowLayout(*(place for _, place in self._places.values()), spacing=2))
        pads.changed.connect(self._refresh)
        self._refresh()

    def _place(self, seat: Seat) -> QWidget:
        def draw(painter: QPainter) -> None:
            paint_token(painter, seat, QRectF(10, 0, 56, 56))
            paint_pad(painter, self._pads, seat, QRectF(34, 32, 42, 32))

        return frame(
            column(Illustration(76, 64, draw), NameLabel(seat.name, centred=True), spacing=0), "sheet"
        )

    def _refresh(self) -> None:
        owners, places = self._pads.owners, self._places.values()
        for seat, place in places:
            has = translate("Gamepad", "{name} has a controller").format(name=name_of(seat))
            place.setAccessibleName(has if owners.pad_of(seat) else "")
        if not (self._pads.pads or any(owners.is_missing(seat) for seat, _ in places)):
            self.hide()
        elif self.parentWidget():
            self.show()
        self.update()
