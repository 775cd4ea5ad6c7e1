"""A controller as the player's hand: the sticks carry and turn, the trigger lowers, and the motor pulls."""

import math

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from mdapp.core.phases import ON_THE_CLOCK, SessionListener, TurnPhase
from mdapp.games.magnets.rules.spots import kept_inside
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import Rumble
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.context import PresenterContext

TOP_SPEED, TOP_TURN = 190.0, 200.0  # mm and degrees a second
FINENESS = 0.08  # of the top speed, that is in proportion to the stick; the rest goes with its cube
BUTTON_TURN = 0.75  # as far as a stick would be pushed
FAINTEST = 0.04  # of a rumble; a motor does not turn for less


class Sticks(QObject, SessionListener):
    def __init__(self, table: PresenterContext[View], scene: MagnetScene, hand: HandController) -> None:
        super().__init__(table)
        self._table, self._hand, self._pads = table, hand, table.services.gamepads
        self._pad: Pad | None = None  # that has carried this turn's stone
        self._depth: float | None = None  # unknown, until the trigger has been seen to be up
        self._is_paused = False
        self._pads.polled.connect(self._polled)
        scene.clacked.connect(self._kick)

    def on_phase_changed(self, phase: TurnPhase) -> None:
        if phase in ON_THE_CLOCK:
            self._pad = self._depth = None

    def on_pause_changed(self, is_paused: bool) -> None:
        self._is_paused = is_paused

    def cues(self) -> list[Cue]:
        if not self._hand.is_free:
            return []
        has_one_stick = self._pads.touched and not self._pads.touched.has_two_sticks
        cues = [
            Cue(Control.MAIN_STICK, translate("Gamepad", "Carry")),
            Cue(Control.NORTH if has_one_stick else Control.OTHER_STICK, translate("Gamepad", "Turn")),
            Cue(Control.TRIGGER, translate("Gamepad", "Lower")),
        ]
        if self._table.frame.board.hasFocus():
            cues += [
                Cue(Control.CONFIRM, translate("Gamepad", "Let go")),
                Cue(Control.BACK, translate("Gamepad", "Lift")),
            ]
        return cues

    def _polled(self, seconds: float) -> None:
        hand, seats = self._hand, self._table.seats
        if self._is_paused or not (hand.is_free and hand.turn) or QApplication.activePopupWidget():
            self._depth = None
            return
        allowed = (
            pad
            for pad in self._pads.pads
            if self._pads.owners.may_act(pad, seats[hand.turn.view.turn], seats)
        )
        pad = max(allowed, key=lambda pad: (_effort(pad), pad is self._pad), default=None)
        if pad and _effort(pad):
            self._pad = self._pads.playing = pad
            self._table.frame.board.setFocus()
            self._move(pad, seconds * self._table.services.settings.stick_speed)
        self._lower(pad.trigger if pad else 0)
        if self._pad and hand.turn and hand.turn.is_inside:
            pull = math.tanh(3.5 * abs(hand.turn.simulation.pull))
            if pull > FAINTEST:
                self._pads.rumble(self._pad, Rumble((round(0.7 * pull, 2),), 0.05))

    def _move(self, pad: Pad, seconds: float) -> None:
        hand = self._hand
        if pad.main_stick and hand.turn:
            at = complex(*hand.fingers) + _eased(pad.main_stick) * TOP_SPEED * seconds
            stone, outline = hand.turn.hand.aim._replace(x=at.real, y=at.imag), hand.turn.outline
            if hand.turn.is_inside and not hand.is_pulling and not outline.holds(stone):
                stone = kept_inside(stone, outline)  # it slides along the string, and never out
            hand.point_at(stone.x, stone.y)
        if turning := _turning(pad):
            hand.twist(_eased(turning).real * TOP_TURN * seconds)

    def _lower(self, depth: float) -> None:
        """A trigger that is still down from before a lift, a pause or the last turn lowers nothing."""
        if not depth:
            if self._depth:
                self._hand.lift()
            self._depth = 0
        elif self._depth and not self._hand.is_pressing:
            self._depth = None
        elif self._depth not in (None, depth):
            self._depth = depth
            self._hand.press(depth)

    def _kick(self, force: float) -> None:
        if self._pad:
            self._pads.rumble(self._pad, Rumble((1, 0.5 + force / 2), 0.1))


def _turning(pad: Pad) -> float:
    """From -1 to 1. A controller with one stick turns the stone for as long as a button is held."""
    return pad.other_stick.real if pad.has_two_sticks else BUTTON_TURN * (Control.NORTH in pad.held)


def _effort(pad: Pad) -> float:
    return abs(pad.main_stick) + abs(_turning(pad)) + pad.trigger


def _eased(stick: complex) -> complex:
    return stick * (FINENESS + (1 - FINENESS) * abs(stick) ** 2)
