"""Controllers at a table."""

from functools import partial

from PySide6.QtCore import QObject

from mdapp.core.phases import ON_THE_CLOCK, SessionListener, TurnPhase
from mdapp.core.seats import Seat
from mdapp.core.session import GameSession
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import NOTIFY
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction


class TablePads(QObject, SessionListener):
    """Lets each controller act for its own player, and buzzes it when their turn comes."""

    def __init__(self, session: GameSession, table: PresenterContext[object]) -> None:
        super().__init__(table)
        self._table, self._frame, self._pads = table, table.frame, table.services.gamepads
        self._session = session
        self._called: int | None = None
        self._pads.changed.connect(self._show_focus_ring)
        self._show_focus_ring()

    def on_phase_changed(self, phase: TurnPhase) -> None:
        if phase in ON_THE_CLOCK and (seat := self._session.mover) != self._called:
            self._called = seat
            for pad in self._pads.owners.pads_of(self._table.seats[seat]):
                self._pads.rumble(pad, NOTIFY)

    def may_act(self, pad: Pad) -> bool:
        """Return true if the controller belongs to the player whom the table is waiting for."""
        return self._may_act_for(self._frame.awaited_seat, pad)

    def refusal(self, pad: Pad, control: Control) -> str:
        """Return why this controller may not press that now, or nothing if it may."""
        prompt = self._frame.prompt
        pairs = zip(prompt.visible_buttons, prompt.prompt_actions, strict=True)
        offer = next((offer for button, offer in pairs if button.hasFocus()), None)
        if control is Control.CONFIRM and offer and offer.seat is not None:
            seat: Seat | None = self._table.seats[offer.seat]
            words = translate("Gamepad", "That is for {name} to press.")
        else:
            seat, words = self._frame.awaited_seat, translate("Gamepad", "It is {name}'s turn.")
        return "" if not seat or self._may_act_for(seat, pad) else words.format(name=display_name(seat))

    def gamepad_bindings(self) -> list[GamepadBinding]:
        """Return the bindings of the prompt's actions that have a controller button of their own."""
        offers = self._frame.prompt.prompt_actions if self._frame.curtain.isHidden() else ()
        return [self._binding_for(offer, offer.control) for offer in offers if offer.control and offer.act]

    def _binding_for(self, offer: PromptAction, control: Control) -> GamepadBinding:
        seat = self._frame.awaited_seat if offer.seat is None else self._table.seats[offer.seat]
        may_act = partial(self._may_act_for, seat)
        return GamepadBinding(control, offer.text, lambda _: offer.act and offer.act(), may_act)

    def _may_act_for(self, seat: Seat | None, pad: Pad) -> bool:
        return self._pads.owners.can_act(pad, seat, self._table.seats)

    def _show_focus_ring(self) -> None:
        if self._pads.last_used:
            self._frame.board.show_focus_ring()
