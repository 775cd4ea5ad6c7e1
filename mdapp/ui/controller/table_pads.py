"""Controllers at a table."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mdapp.core.phases import ON_THE_CLOCK, SessionListener, TurnPhase
from mdapp.core.seats import Seat
from mdapp.core.session import GameSession
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import NOTIFY
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.steering import TableSteering
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.hold_button import HoldButton


class TablePads(QObject, SessionListener):
    """Lets each controller act for its own player, and buzzes it when their turn comes."""

    def __init__(self, session: GameSession, table: PresenterContext[object]) -> None:
        super().__init__(table)
        self._table, self._frame, self._pads = table, table.frame, table.services.gamepads
        self._session = session
        self._called: int | None = None
        self.steering = TableSteering(self._frame)
        self._pads.changed.connect(self._on_gamepads_changed)
        self._on_gamepads_changed()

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
            words = translate("Gamepad", "Only {name} can press that button.")
        else:
            seat, words = self._frame.awaited_seat, translate("Gamepad", "{name} is playing now.")
        return "" if not seat or self._may_act_for(seat, pad) else words.format(name=display_name(seat))

    def gamepad_bindings(self) -> list[GamepadBinding]:
        """Return the bindings for the choice in focus, the ring, and the prompt's own buttons."""
        prompt, bindings = self._frame.prompt, self._choice_bindings()
        if not self._frame.curtain.isHidden():
            return bindings
        for button, offer in zip(prompt.visible_buttons, prompt.prompt_actions, strict=True):
            if offer.control and offer.act:
                act, may_take = partial(_take, offer), partial(self._may_take, offer)
                bindings.append(GamepadBinding(offer.control, offer.text, act, may_take, button))
        if self.steering.jump_length:
            #: The focus jumps a quarter of the way round the ring of witches.
            words = translate("Gamepad", "Jump ahead")
            bindings.append(GamepadBinding(Control.NEXT, words, lambda _: self.steering.jump(), self.may_act))
        if self.steering.can_point:
            #: A controller's stick points at a witch.
            words = translate("Gamepad", "Point")
            bindings.append(GamepadBinding(Control.OTHER_STICK, words, self._point, self.may_act))
        return bindings

    def _choice_bindings(self) -> list[GamepadBinding]:
        """The picture stands on the button in focus, on one that does the same, or else before the words."""
        focus, prompt = self._frame.window().focusWidget(), self._frame.prompt
        if isinstance(focus, SpotButton) and focus.spot.act:
            twins = (button for button in prompt.visible_buttons if button.act == focus.spot.act)
            wearer: QWidget | None = next(twins, prompt.sentence if prompt.sentence.text() else None)
        elif isinstance(focus, Button) and self._frame.is_part_of_the_game(focus):
            wearer = focus
        else:
            return []
        words = focus.text() if isinstance(focus, HoldButton) else translate("Gamepad", "Select")
        return [GamepadBinding(Control.CONFIRM, words, None, self._may_confirm, wearer)]

    def _may_confirm(self, pad: Pad) -> bool:
        return not self.refusal(pad, Control.CONFIRM)

    def _may_take(self, offer: PromptAction, pad: Pad) -> bool:
        """A controller that plays for the person to move never takes another's action by its button."""
        if offer.seat is None:
            return self.may_act(pad)
        awaited = self._frame.awaited_seat
        is_movers = awaited is not None and awaited.is_person and self.may_act(pad)
        return not is_movers and self._may_act_for(self._table.seats[offer.seat], pad)

    def _point(self, pad: Pad) -> None:
        self.steering.point(pad.other_stick)

    def _may_act_for(self, seat: Seat | None, pad: Pad) -> bool:
        return self._pads.owners.can_act(pad, seat, self._table.seats)

    def _on_gamepads_changed(self) -> None:
        self._frame.prompt.sentence.keep_room_for_glyph(self._pads.last_used is not None)
        if self._pads.last_used:
            self._frame.board.show_focus_ring()


def _take(offer: PromptAction, _pad: Pad) -> None:
    if offer.act:
        offer.act()
