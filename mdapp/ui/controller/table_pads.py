"""Controllers at a table: each acts for its own player, who is called to their turn."""

from functools import partial

from PySide6.QtCore import QObject

from mdapp.core.seats import Seat
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import CALL
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer


class TablePads(QObject):
    def __init__(self, table: PresenterContext[object]) -> None:
        super().__init__(table)
        self._table, self._frame, self._pads = table, table.frame, table.services.gamepads
        self._called: int | None = None
        self._pads.changed.connect(self._show_ring)
        self._show_ring()

    def call(self, seat: int) -> None:
        """Once for each turn."""
        if seat != self._called and (pad := self._pads.owners.pad_of(self._table.seats[seat])):
            self._pads.rumble(pad, CALL)
        self._called = seat

    def may_act(self, pad: Pad) -> bool:
        return self._is_for(self._frame.addressee, pad)

    def refusal(self, pad: Pad, control: Control) -> str:
        """Why it may not, if it may not."""
        prompt = self._frame.prompt
        pairs = zip(prompt.buttons, prompt.offers, strict=True)
        offer = next((offer for button, offer in pairs if button.hasFocus()), None)
        if control is Control.CONFIRM and offer and offer.seat is not None:
            seat: Seat | None = self._table.seats[offer.seat]
            words = translate("Gamepad", "That is for {name} to press.")
        else:
            seat, words = self._frame.addressee, translate("Gamepad", "It is {name}'s turn.")
        return "" if not seat or self._is_for(seat, pad) else words.format(name=name_of(seat))

    def cues(self) -> list[Cue]:
        """For the offers that have a button of their own."""
        offers = self._frame.prompt.offers if self._frame.curtain.isHidden() else ()
        return [self._cue(offer, offer.control) for offer in offers if offer.control and offer.act]

    def _cue(self, offer: Offer, control: Control) -> Cue:
        seat = self._frame.addressee if offer.seat is None else self._table.seats[offer.seat]
        return Cue(control, offer.text, lambda _: offer.act and offer.act(), partial(self._is_for, seat))

    def _is_for(self, seat: Seat | None, pad: Pad) -> bool:
        return self._pads.owners.may_act(pad, seat, self._table.seats)

    def _show_ring(self) -> None:
        if self._pads.touched:
            self._frame.board.show_ring()
