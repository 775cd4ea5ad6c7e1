"""A gamepad as the player's hand: the sticks carry and rotate, the trigger lowers, and a pull rumbles."""

import math

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from mdapp.core.phases import ON_THE_CLOCK, SessionListener, TurnPhase
from mdapp.games.magnets.rules.live_turn import LiveTurn
from mdapp.games.magnets.rules.spots import clamp_inside
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import RumblePattern
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.widgets.tabbing import cycle_focus

TOP_SPEED, TOP_ROTATION_SPEED = 190.0, 200.0  # mm and degrees a second
LINEAR_SHARE = 0.08  # of the top speed, that is in proportion to the stick; the rest goes with its cube
BUTTON_ROTATION = 0.75  # as far as a stick would be pushed
MIN_RUMBLE = 0.04  # of a rumble; a motor does not turn for less


class GamepadHandInput(QObject, SessionListener):
    """Moves, rotates and lowers the held magnet from a gamepad, which rumbles with the pull."""

    def __init__(self, table: PresenterContext[View], scene: MagnetScene, hand: HandController) -> None:
        super().__init__(table)
        self._table, self._hand, self._pads = table, hand, table.services.gamepads
        self._pad: Pad | None = None  # that has carried this turn's magnet
        self._depth: float | None = None  # unknown, until the trigger has been seen to be up
        self._is_paused = False
        self._pads.polled.connect(self._on_gamepads_polled)
        scene.collided.connect(self._rumble_on_collision)

    def on_phase_changed(self, phase: TurnPhase) -> None:
        if phase in ON_THE_CLOCK:
            self._pad = self._depth = None

    def on_pause_changed(self, is_paused: bool) -> None:
        self._is_paused = is_paused

    def gamepad_bindings(self) -> list[GamepadBinding]:
        """Return the gamepad controls that work now, with their labels for the on-screen legend."""
        if not (turn := self._hand.active_turn):
            return []
        frame, can_drop = self._table.frame, turn.is_aim_inside or self._hand.is_string_mode
        sentence = frame.prompt.sentence  # which shows the stick until the magnet is in, and then the button
        buttons = frame.prompt.visible_buttons
        has_one_stick = self._pads.last_used and not self._pads.last_used.has_two_sticks
        rotate, flip = (
            (Control.NORTH, Control.NEXT) if has_one_stick else (Control.OTHER_STICK, Control.NORTH)
        )
        bindings = [
            GamepadBinding(
                #: What a stick does with the magnet.
                Control.MAIN_STICK,
                translate("Gamepad", "Move"),
                widget=None if can_drop else sentence,
            ),
            #: What a stick does with the magnet.
            GamepadBinding(rotate, translate("Gamepad", "Rotate")),
            GamepadBinding(
                flip,
                #: Swaps the magnet's red and blue ends.
                translate("Magnets", "Flip"),
                lambda _: self._hand.flip_magnet(),
                self._may_act,
                next(
                    (each for each in buttons if each.act == self._hand.flip_magnet),
                    None,
                ),
            ),
            #: What the trigger does with the magnet.
            GamepadBinding(Control.TRIGGER, translate("Gamepad", "Lower")),
        ]
        if frame.board.hasFocus() and can_drop:
            #: Lets go of the magnet.
            bindings.append(GamepadBinding(Control.CONFIRM, translate("Gamepad", "Place"), widget=sentence))
        if self._hand.is_pressing:
            #: Takes the magnet up again.
            bindings.append(GamepadBinding(Control.BACK, translate("Gamepad", "Lift")))
        elif has_one_stick and len(buttons) > 1:  # it has no cross, and its shoulders are taken
            #: What a controller's button does: it moves the focus on.
            words = translate("Gamepad", "Next button")
            bindings.append(
                GamepadBinding(Control.BACK, words, lambda _: cycle_focus(buttons, True), self._may_act)
            )
        return bindings

    def _may_act(self, pad: Pad) -> bool:
        seats = self._table.seats
        return self._pads.owners.can_act(pad, seats[self._table.view.turn], seats)

    def _on_gamepads_polled(self, seconds: float) -> None:
        turn = self._hand.active_turn
        if self._is_paused or not turn or QApplication.activePopupWidget():
            self._depth = None
            return
        allowed = filter(self._may_act, self._pads.pads)
        pad = max(allowed, key=lambda pad: (_input_strength(pad), pad is self._pad), default=None)
        if pad and _input_strength(pad):
            self._pad = self._pads.last_acting = pad
            self._table.frame.board.setFocus()
            self._apply_sticks(pad, turn, seconds * self._table.services.settings.stick_speed)
        self._apply_trigger(pad.trigger if pad else 0)
        if self._pad and turn.is_aim_inside:
            pull = math.tanh(3.5 * abs(turn.simulation.held_magnet_force))
            if pull > MIN_RUMBLE:
                self._pads.rumble(self._pad, RumblePattern((round(0.7 * pull, 2),), 0.05))

    def _apply_sticks(self, pad: Pad, turn: LiveTurn, seconds: float) -> None:
        hand = self._hand
        if pad.main_stick:
            at = complex(*hand.cursor_position) + _apply_response_curve(pad.main_stick) * TOP_SPEED * seconds
            magnet = turn.hand.aim._replace(x=at.real, y=at.imag)
            is_kept_in = turn.is_aim_inside and not (hand.is_string_mode or turn.view.options.steady_hand)
            if is_kept_in and not turn.outline.contains(magnet):
                magnet = clamp_inside(magnet, turn.outline)  # it slides along the string, and never out
            hand.move_to(magnet.x, magnet.y)
            hand.is_following_pointer = False
        if rotation := _rotation_input(pad):
            hand.rotate_magnet(_apply_response_curve(rotation).real * TOP_ROTATION_SPEED * seconds)

    def _apply_trigger(self, depth: float) -> None:
        """Lower the magnet by the trigger, unless it is still down from before a lift, pause or new turn."""
        if not depth:
            if self._depth:
                self._hand.cancel_press()
            self._depth = 0
        elif self._depth and not self._hand.is_pressing:
            self._depth = None
        elif self._depth not in (None, depth):
            self._depth = depth
            self._hand.press(depth)

    def _rumble_on_collision(self, force: float) -> None:
        if self._pad:
            self._pads.rumble(self._pad, RumblePattern((1, 0.5 + force / 2), 0.1))


def _rotation_input(pad: Pad) -> float:
    """Return the rotation from -1 to 1. A gamepad with one stick rotates for as long as a button is held."""
    return pad.other_stick.real if pad.has_two_sticks else BUTTON_ROTATION * (Control.NORTH in pad.held)


def _input_strength(pad: Pad) -> float:
    return abs(pad.main_stick) + abs(_rotation_input(pad)) + pad.trigger


def _apply_response_curve(stick: complex) -> complex:
    return stick * (LINEAR_SHARE + (1 - LINEAR_SHARE) * abs(stick) ** 2)
