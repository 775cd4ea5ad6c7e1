"""What a person can do with the held magnet, shown on the scene as it happens."""

import math

from PySide6.QtCore import QObject, QPointF, Signal

from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.games.magnets.rules.live_turn import LiveTurn, Pose
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.layout import STRING_GRIP, square
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.magnet import shortest_rotation
from mdapp.physics.outline import Point
from mdapp.ui.scene.animator import Playback
from mdapp.ui.scene.items import AIR_Z, Glow
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.table.context import PresenterContext

TREMBLE = "tremble"  # a magnet trembles under the hand
OPPOSED = "opposed"  # the held magnet points the opposite way to the newest one on the table
_OPPOSED_DEGREES = 164
_TREMBLING = 0.3  # of the strain that moves a magnet
_LINGER = 1.6  # seconds for which magnets go on trembling under a hand that hovers still
_FETCH_REACH = 24.0  # mm from a steady hand, within which a pointer takes it
_FETCH_REACH_OUTSIDE = 60.0  # mm: outside the string, which takes in the whole dish
_LONGEST_PULL = 0.02  # seconds of the string's motion in one frame


class HandController(QObject, SessionListener):
    """Applies a person's input to the held magnet or the string, and animates it while anything moves.

    It does nothing without an `active_turn`.
    """

    released = Signal()  # the hand has ended its turn
    changed = Signal()  # the prompt or its buttons are out of date
    drop_refused = Signal()
    swap_refused = Signal(object)  # with the held magnet
    discovered = Signal(str)

    def __init__(self, table: PresenterContext[View], scene: MagnetScene) -> None:
        super().__init__(table)
        self.descent: list[Pose] | None = None  # of the magnet that was let go, until that has been shown
        self.live_turn: LiveTurn | None = None
        self.is_input_enabled = False
        self.is_string_mode = False  # input pulls the string, and the magnet waits
        self.is_following_pointer = False  # a steady hand does only once a press has fetched it
        self.cursor_position: Point = (0, 0)
        self._table, self._scene = table, scene
        self._is_animating = False
        self._time = self._linger = 0.0
        self._ring: Glow | None = None

    @property
    def active_turn(self) -> LiveTurn | None:
        """Return the live turn, if the player may act in it now."""
        return self.live_turn if self.is_input_enabled else None

    @property
    def is_pressing(self) -> bool:
        """Return whether the player is lowering the magnet or gripping the string."""
        turn = self.live_turn
        return turn is not None and (turn.is_pressed or turn.grabbed_string is not None)

    def start_turn(self) -> None:
        """Start a turn, or show the current one again on a scene that has been reset."""
        scene, turn = self._scene, self.live_turn
        if turn is None or turn.view is not scene.view:
            self.cursor_position, self.is_string_mode = scene.dish_position_mm(scene.view.turn), False
            turn = LiveTurn(scene.view, self.cursor_position, self._table.metadata.turn_so_far)
            self.live_turn, self.is_following_pointer = turn, False
        scene.string.show_still(turn.outline)
        scene.show_magnets(turn.table_magnets)
        scene.take_magnet_from_dish(scene.view.turn, turn.hand.magnet, turn.display_height)
        self._update_scene(turn, 0)

    def end_turn(self) -> LiveTurn | None:
        turn, self.live_turn = self.live_turn, None
        self.is_string_mode = False
        self._update_knot_marker()
        return turn

    def move_to(self, x: float, y: float) -> None:
        left, top = self._scene.layout.scene_to_mm(BOARD.topLeft())
        right, bottom = self._scene.layout.scene_to_mm(BOARD.bottomRight())
        self.cursor_position = min(max(x, left), right), min(max(y, top), bottom)
        if turn := self.active_turn:
            if not self.is_string_mode:
                turn.aim_at(*self.cursor_position)
            self._animate()

    @property
    def awaits_fetching(self) -> bool:
        """True for a steady hand that no pointer has taken. A jump to the pointer would sweep the table."""
        return self._scene.view.options.steady_hand and not (self.is_following_pointer or self.is_string_mode)

    def fetch(self, x: float, y: float) -> bool:
        """Let a pointer that is pressed here take a steady hand. Return whether it was near enough."""
        if turn := self.active_turn:
            is_outside = not turn.is_aim_inside and turn.outline.clearance(x, y) < 0
            reach = _FETCH_REACH_OUTSIDE if is_outside else _FETCH_REACH
            self.is_following_pointer = math.dist((x, y), turn.hand.aim[:2]) < reach
            self.changed.emit()  # which takes away any "pick it up here"
        return self.is_following_pointer

    def rotate_magnet(self, degrees: float) -> None:
        if turn := self.active_turn:
            turn.rotate_magnet(degrees)
            self._animate()
        if self.live_turn and _is_opposed(self.live_turn):
            self.discovered.emit(OPPOSED)

    def flip_magnet(self) -> None:
        """Swap the held magnet's poles."""
        if self.active_turn and not self.is_string_mode:
            self._scene.play_sound("slide", 0.5, 1.4, self._scene.layout.mm_to_scene(*self.cursor_position))
            self.rotate_magnet(180)

    def press(self, depth: float = 1) -> None:
        """Lower the held magnet toward the table or, in string mode, grab the string."""
        if turn := self.active_turn:
            is_fresh, turn.press_depth = not self.is_pressing, depth
            if not self.is_string_mode:
                turn.set_pressed(True)
                self._animate()
            elif is_fresh:
                turn.grab_string(self.cursor_position)
                self._animate()
            if is_fresh:
                self.changed.emit()

    def cancel_press(self) -> None:
        """Raise the lowered magnet again without placing it, or let go of the string."""
        if (turn := self.active_turn) and self.is_pressing:
            turn.grabbed_string = None
            self._scene.string.show_still(turn.outline)
            turn.set_pressed(False)
            self._animate()
            if self.is_string_mode and turn.view.options.steady_hand:
                self.cursor_position = turn.hand.aim[:2]
                turn.aim_at(*self.cursor_position)
            self.is_string_mode = False
            self.changed.emit()

    def release_press(self) -> None:
        """Drop the lowered magnet if it's inside the string. Otherwise cancel the press."""
        turn = self.active_turn
        if not turn or self.is_string_mode or not turn.is_pressed:
            self.cancel_press()
        elif turn.is_aim_inside:
            turn.drop()
            self._run_to_end(turn)
        else:
            self.cancel_press()
            self.drop_refused.emit()

    def select_magnet_size(self, size: float) -> None:
        turn = self.active_turn
        if turn and not turn.can_swap:
            self.swap_refused.emit(turn.hand.magnet)
        elif turn:
            turn.select_magnet_size(size)
            self._animate()
            self.start_turn()
            self.changed.emit()

    def select_next_magnet_size(self) -> None:
        if turn := self.active_turn:
            sizes = turn.view.playable_sizes
            self.select_magnet_size(sizes[(sizes.index(turn.hand.magnet.size) + 1) % len(sizes)])

    def select_from_dish(self, point: QPointF) -> bool:
        """Swap the held magnet for the one at this point of the player's dish, if there is a choice."""
        view = self._scene.view
        size = self._scene.dishes[view.turn].nearest_magnet_size(point)
        if size is None or len(view.playable_sizes) == 1 or self.is_string_mode:
            return False
        self.select_magnet_size(size)
        return True

    def take_string_at_cursor(self) -> None:
        """Switch to pulling the string if the cursor is on it, and it may still be pulled."""
        turn, at = self.active_turn, self.cursor_position
        if turn and not self.is_string_mode and abs(turn.outline.clearance(*at)) < STRING_GRIP:
            self.toggle_string_mode()
            self.cursor_position = at

    def toggle_string_mode(self) -> None:
        """Switch between pulling the string and carrying the magnet, which waits meanwhile."""
        if (turn := self.active_turn) and (self.is_string_mode or turn.can_pull_string):
            wanted = not self.is_string_mode
            self.cancel_press()
            self.is_string_mode, self.is_following_pointer = wanted, False
            is_steady = turn.view.options.steady_hand
            turn.aim_at(*(turn.hand.aim[:2] if is_steady else self._scene.dish_position_mm(turn.view.turn)))
            self._animate()
            resumed_at = turn.hand.aim[:2] if is_steady else (0, 0)
            self.cursor_position = turn.outline.points[0] if self.is_string_mode else resumed_at
            self.changed.emit()

    def advance(self, seconds: float, pace: Playback) -> float | None:
        """Simulate and show one frame of the turn. The animator calls this while anything moves."""
        if turn := self.active_turn:
            self._time += seconds
            if turn.pull_string(self.cursor_position, min(seconds, _LONGEST_PULL)):
                self._scene.string.show_moving(turn.outline)
                self._linger = _LINGER
            move = turn.advance(seconds, self._scene.services.dice)
            is_busy = turn.is_pressed or not turn.simulation.is_still
            self._linger = _LINGER if is_busy else max(0, self._linger - seconds)
            self._update_scene(turn, min(1, 2 * self._linger))
            if max(turn.simulation.strains, default=0) > _TREMBLING:
                self.discovered.emit(TREMBLE)
            if move:
                self._submit_move(move, [])
            elif self._linger:
                return None
            else:
                self._save_turn_so_far(turn)
        self._scene.services.sound.stop_hums()
        self._is_animating = False
        return 0

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self.cancel_press()
        self.is_input_enabled = False
        if self.live_turn and self.live_turn.view is self._table.view:  # the turn is only interrupted
            self._save_turn_so_far(self.live_turn)
        if phase is not TurnPhase.PRESENTING:
            self.descent = None
        if phase is TurnPhase.COMPUTER_THINKING:
            self.end_turn()  # the seat may have changed hands

    def on_pause_changed(self, is_paused: bool) -> None:
        """Let whatever the hand has set moving come to rest, so that leaving takes nothing back."""
        self.is_following_pointer = False
        if is_paused and (turn := self.active_turn):
            self.cancel_press()
            self._run_to_end(turn)

    def _run_to_end(self, turn: LiveTurn) -> None:
        """Play the move that the turn's motion ends in, or with none save the turn so far."""
        move, poses = turn.run_to_end(self._scene.services.dice)
        if move:
            self._submit_move(move, poses)
        else:
            self._save_turn_so_far(turn)

    def _submit_move(self, move: Place, descent: list[Pose]) -> None:
        self.end_turn()
        self.descent = descent
        self.released.emit()
        self._table.play(move)

    def _save_turn_so_far(self, turn: LiveTurn) -> None:
        if turn.so_far != self._table.metadata.turn_so_far:
            self._table.update_metadata(turn_so_far=turn.so_far)

    def _animate(self) -> None:
        """Have `advance` called in every frame, until all has been still for a while."""
        self._table.stopwatch.end_grace()  # every input comes here
        self._linger = _LINGER
        if not self._is_animating:
            self._is_animating = True
            self._scene.animator.play_in_background(iter([self]))

    def _update_scene(self, turn: LiveTurn, unease: float) -> None:
        scene = self._scene
        if scene.held_sprite:
            scene.move_held_magnet(turn.hand.magnet, turn.display_height, turn.simulation.held_magnet_force)
            scene.show_trembling(turn.table_magnets, turn.simulation.strains, self._time, unease)
        scene.string.set_highlighted(self.is_string_mode or not turn.is_aim_inside)
        if not unease:
            scene.services.sound.stop_hums()
        self._update_knot_marker()

    def _update_knot_marker(self) -> None:
        """Put a ring on the knot of the string that is held, or that a press would grab."""
        if (turn := self.live_turn) and self.is_string_mode:
            grabbed = turn.grabbed_string and turn.grabbed_string.grabbed_knot_position
            knot = grabbed or min(turn.outline.points, key=lambda at: math.dist(at, self.cursor_position))
            self._ring = self._ring or Glow(self._scene, square(QPointF(), 19))
            self._ring.place(self._scene.layout.mm_to_scene(*knot), AIR_Z)
        elif self._ring:
            self._ring.remove_from_scene()
            self._ring = None


def _is_opposed(turn: LiveTurn) -> bool:
    table, heading = turn.table_magnets, turn.hand.aim.heading
    return bool(table) and abs(shortest_rotation(heading, table[-1].heading)) > _OPPOSED_DEGREES
