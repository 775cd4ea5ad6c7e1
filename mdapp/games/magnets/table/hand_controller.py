"""What a person can do with the stone in his hand, shown on the scene as it happens."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Signal

from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.layout import square
from mdapp.games.magnets.table.live_turn import LiveTurn, Pose
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.outline import Point
from mdapp.physics.stone import turn_between
from mdapp.ui.scene.animator import Pace
from mdapp.ui.scene.items import AIR_Z, Glow
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.table.context import PresenterContext

TREMBLE = "tremble"  # a stone trembles under the hand
OPPOSED = "opposed"  # the held stone has been turned the other way round from the newest
_OPPOSED = 164  # degrees
_TREMBLING = 0.3  # of the strain that moves a stone
_LINGER = 1.6  # seconds for which stones go on trembling under a hand that hovers still
_LONGEST_PULL = 0.02  # seconds of the cord's motion in one frame


class HandController(QObject, SessionListener):
    """Runs only while something moves or trembles. With no `turn`, or when not `is_free`, it does nothing."""

    released = Signal()  # the hand has ended its turn
    changed = Signal()  # there is something else to say or to offer
    refused = Signal()
    discovered = Signal(str)

    def __init__(self, table: PresenterContext[View], scene: MagnetScene) -> None:
        super().__init__(table)
        self.descent: list[Pose] | None = None  # of the magnet that was let go, until that has been shown
        self.turn: LiveTurn | None = None
        self.is_invited = False
        self.is_pulling = False  # the fingers are for the cord, not the stone
        self.fingers: Point = (0, 0)
        self._table, self._scene = table, scene
        self._is_awake = False
        self._time = self._linger = 0.0
        self._ring: Glow | None = None

    @property
    def is_free(self) -> bool:
        return self.turn is not None and self.is_invited

    @property
    def is_pressing(self) -> bool:
        return self.turn is not None and (self.turn.is_pressed or self.turn.cord is not None)

    def begin(self) -> None:
        """Start a turn, or show the one in hand again on a scene that has been put at rest."""
        scene = self._scene
        if self.turn is None or self.turn.view is not scene.view:
            self.fingers, self.is_pulling = scene.dish_at(scene.view.turn), False
            self.turn = LiveTurn(scene.view, self.fingers, self._table.metadata.turn_so_far)
        scene.cord.lay(self.turn.outline)
        scene.lay(self.turn.stones)
        scene.take_up(scene.view.turn, self.turn.hand.stone, self.turn.seen_height)
        self._show(self.turn, 0)

    def end(self) -> LiveTurn | None:
        turn, self.turn = self.turn, None
        self.is_pulling = False
        self._show_fingers()
        return turn

    def point_at(self, x: float, y: float) -> None:
        (left, top), (right, bottom) = map(
            self._scene.layout.millimetres, (BOARD.topLeft(), BOARD.bottomRight())
        )
        self.fingers = min(max(x, left), right), min(max(y, top), bottom)
        self._act(lambda turn: None if self.is_pulling else turn.aim_at(*self.fingers))

    def twist(self, degrees: float) -> None:
        self._act(lambda turn: turn.turn(degrees))
        turn = self.turn
        if (
            turn
            and turn.stones
            and abs(turn_between(turn.hand.aim.heading, turn.stones[-1].heading)) > _OPPOSED
        ):
            self.discovered.emit(OPPOSED)

    def press(self, depth: float = 1) -> None:
        if self.is_free and self.turn:
            is_fresh, self.turn.depth = not self.is_pressing, depth
            if is_fresh or not self.is_pulling:
                self._act(lambda turn: turn.grab_cord(self.fingers) if self.is_pulling else turn.press(True))
            if is_fresh:
                self.changed.emit()

    def lift(self) -> None:
        if self.is_free and self.turn and self.is_pressing:
            self.turn.cord = None
            self._scene.cord.lay(self.turn.outline)
            self._act(lambda turn: turn.press(False))
            self.is_pulling &= self.turn.may_pull
            self.changed.emit()

    def let_go(self) -> None:
        if not (self.is_free and self.turn):
            return
        if self.is_pulling or not self.turn.is_pressed:
            self.lift()
        elif self.turn.is_inside:
            self.turn.drop()
            self._run_to_end(self.turn)
        else:
            self.lift()
            self.refused.emit()

    def take(self, size: float) -> None:
        if self.is_free and self.turn:
            self._act(lambda turn: turn.take(size))
            self.begin()
            self.changed.emit()

    def take_next(self) -> None:
        if self.turn:
            sizes = self.turn.view.choices
            self.take(sizes[(sizes.index(self.turn.hand.stone.size) + 1) % len(sizes)])

    def take_from_dish(self, point: QPointF) -> bool:
        """Swap for the stone of one's own dish that is at this point, if there is a choice."""
        view = self._scene.view
        size = self._scene.dishes[view.turn].size_at(point)
        if size is None or len(view.choices) == 1 or self.is_pulling:
            return False
        self.take(size)
        return True

    def switch_to_cord(self) -> None:
        """Or back to the stone, which meanwhile waits over the dish."""
        if self.is_free and self.turn and (self.is_pulling or self.turn.may_pull):
            wanted = not self.is_pulling
            self.lift()
            self.is_pulling = wanted
            self._act(lambda turn: turn.aim_at(*self._scene.dish_at(turn.view.turn)))
            self.fingers = self.turn.outline.points[0] if self.is_pulling else (0, 0)
            self.changed.emit()

    def advance(self, seconds: float, pace: Pace) -> float | None:
        """One frame: this is a beat of its own flourish."""
        turn = self.turn
        if turn and self.is_invited:
            self._time += seconds
            if turn.pull_cord(self.fingers, min(seconds, _LONGEST_PULL)):
                self._scene.cord.drag(turn.outline)
                self._linger = _LINGER
            move = turn.advance(seconds, self._scene.services.dice)
            is_busy = turn.is_pressed or not turn.simulation.is_still
            self._linger = _LINGER if is_busy else max(0, self._linger - seconds)
            self._show(turn, min(1, 2 * self._linger))
            if max(turn.simulation.strains, default=0) > _TREMBLING:
                self.discovered.emit(TREMBLE)
            if move:
                self._play(move, [])
            elif self._linger:
                return None
            else:
                self._save(turn)
        self._scene.services.sound.hush()
        self._is_awake = False
        return 0

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self.lift()
        self.is_invited = False
        if phase is not TurnPhase.PRESENTING:
            self.descent = None
        if phase is TurnPhase.COMPUTER_THINKING:
            self.end()  # the seat may have changed hands

    def on_pause_changed(self, is_paused: bool) -> None:
        """Let whatever the hand has set moving come to rest, so that leaving takes nothing back."""
        if is_paused and self.turn:
            self.lift()
            self._run_to_end(self.turn) if self.is_invited else self._save(self.turn)

    def _run_to_end(self, turn: LiveTurn) -> None:
        """Play the move that the turn's motion ends in, or with none save the turn so far."""
        move, poses = turn.run_to_end(self._scene.services.dice)
        if move:
            self._play(move, poses)
        else:
            self._save(turn)

    def _play(self, move: Place, descent: list[Pose]) -> None:
        self.end()
        self.descent = descent
        self.released.emit()
        self._table.play(move)

    def _save(self, turn: LiveTurn) -> None:
        if turn.so_far != self._table.metadata.turn_so_far:
            self._table.update_metadata(turn_so_far=turn.so_far)

    def _act(self, action: Callable[[LiveTurn], object]) -> None:
        if self.is_free and self.turn:
            action(self.turn)
            self._linger = _LINGER
            if not self._is_awake:
                self._is_awake = True
                self._scene.animator.flourish(iter([self]))

    def _show(self, turn: LiveTurn, unease: float) -> None:
        if self._scene.held:
            self._scene.carry(turn.hand.stone, turn.seen_height, turn.simulation.pull)
            self._scene.shiver(turn.stones, turn.simulation.strains, self._time, unease)
        self._scene.cord.light(self.is_pulling or not turn.is_inside)
        if not unease:
            self._scene.services.sound.hush()
        self._show_fingers()

    def _show_fingers(self) -> None:
        """A ring on the knot that is held, or that a press would take."""
        if self.turn and self.is_pulling:
            nearest = min(self.turn.outline.points, key=lambda knot: math.dist(knot, self.fingers))
            knot = (self.turn.cord and self.turn.cord.held) or nearest
            self._ring = self._ring or Glow(self._scene, square(QPointF(), 19))
            self._ring.place(self._scene.layout.point(*knot), AIR_Z)
        elif self._ring:
            self._ring.discard()
            self._ring = None
