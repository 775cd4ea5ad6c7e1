"""What a person can do with the held magnet, shown on the scene as it happens."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Signal

from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.layout import square
from mdapp.games.magnets.table.live_turn import LiveTurn, Pose
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.magnet import shortest_rotation
from mdapp.physics.outline import Point
from mdapp.ui.scene.animator import Playback
from mdapp.ui.scene.items import AIR_Z, Glow
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.table.context import PresenterContext

TREMBLE = "tremble"  # a magnet trembles under the hand
OPPOSED = "opposed"  # the held magnet has been turned the other way round from the newest
_OPPOSED_DEGREES = 164  # degrees
_TREMBLING = 0.3  # of the strain that moves a magnet
_LINGER = 1.6  # seconds for which magnets go on trembling under a hand that hovers still
_LONGEST_PULL = 0.02  # seconds of the string's motion in one frame


class HandController(QObject, SessionListener):
    """Applies a person's input to the held magnet or the string, and animates it while anything moves.

    It does nothing unless `can_act`.
    """

    released = Signal()  # the hand has ended its turn
    changed = Signal()  # there is something else to say or to offer
    drop_refused = Signal()
    discovered = Signal(str)

    def __init__(self, table: PresenterContext[View], scene: MagnetScene) -> None:
        super().__init__(table)
        self.descent: list[Pose] | None = None  # of the magnet that was let go, until that has been shown
        self.live_turn: LiveTurn | None = None
        self.is_input_enabled = False
        self.is_string_mode = False  # the fingers are for the string, not the magnet
        self.cursor_position: Point = (0, 0)
        self._table, self._scene = table, scene
        self._is_animating = False
        self._time = self._linger = 0.0
        self._ring: Glow | None = None

    @property
    def can_act(self) -> bool:
        return self.live_turn is not None and self.is_input_enabled

    @property
    def is_pressing(self) -> bool:
        """Return whether the player is lowering the magnet or gripping the string."""
        return self.live_turn is not None and (
            self.live_turn.is_pressed or self.live_turn.grabbed_string is not None
        )

    def start_turn(self) -> None:
        """Start a turn, or show the current one again on a scene that has been reset."""
        scene = self._scene
        if self.live_turn is None or self.live_turn.view is not scene.view:
            self.cursor_position, self.is_string_mode = scene.dish_position_mm(scene.view.turn), False
            self.live_turn = LiveTurn(scene.view, self.cursor_position, self._table.metadata.turn_so_far)
        scene.string.show_still(self.live_turn.outline)
        scene.show_magnets(self.live_turn.table_magnets)
        scene.take_magnet_from_dish(
            scene.view.turn, self.live_turn.hand.magnet, self.live_turn.display_height
        )
        self._update_scene(self.live_turn, 0)

    def end_turn(self) -> LiveTurn | None:
        turn, self.live_turn = self.live_turn, None
        self.is_string_mode = False
        self._update_knot_marker()
        return turn

    def move_to(self, x: float, y: float) -> None:
        (left, top), (right, bottom) = map(
            self._scene.layout.scene_to_mm, (BOARD.topLeft(), BOARD.bottomRight())
        )
        self.cursor_position = min(max(x, left), right), min(max(y, top), bottom)
        self._apply_and_animate(
            lambda turn: None if self.is_string_mode else turn.aim_at(*self.cursor_position)
        )

    def rotate_magnet(self, degrees: float) -> None:
        self._apply_and_animate(lambda turn: turn.rotate_magnet(degrees))
        turn = self.live_turn
        if (
            turn
            and turn.table_magnets
            and abs(shortest_rotation(turn.hand.aim.heading, turn.table_magnets[-1].heading))
            > _OPPOSED_DEGREES
        ):
            self.discovered.emit(OPPOSED)

    def press(self, depth: float = 1) -> None:
        """Lower the held magnet toward the table or, in string mode, grab the string."""
        if self.can_act and self.live_turn:
            is_fresh, self.live_turn.press_depth = not self.is_pressing, depth
            if is_fresh or not self.is_string_mode:
                self._apply_and_animate(
                    lambda turn: (
                        turn.grab_string(self.cursor_position)
                        if self.is_string_mode
                        else turn.set_pressed(True)
                    )
                )
            if is_fresh:
                self.changed.emit()

    def cancel_press(self) -> None:
        """Raise the lowered magnet again without placing it, or let go of the string."""
        if self.can_act and self.live_turn and self.is_pressing:
            self.live_turn.grabbed_string = None
            self._scene.string.show_still(self.live_turn.outline)
            self._apply_and_animate(lambda turn: turn.set_pressed(False))
            self.is_string_mode &= self.live_turn.can_pull_string
            self.changed.emit()

    def release_press(self) -> None:
        """Drop the lowered magnet if it's inside the string. Otherwise cancel the press."""
        if not (self.can_act and self.live_turn):
            return
        if self.is_string_mode or not self.live_turn.is_pressed:
            self.cancel_press()
        elif self.live_turn.is_aim_inside:
            self.live_turn.drop()
            self._run_to_end(self.live_turn)
        else:
            self.cancel_press()
            self.drop_refused.emit()

    def select_magnet_size(self, size: float) -> None:
        if self.can_act and self.live_turn:
            self._apply_and_animate(lambda turn: turn.select_magnet_size(size))
            self.start_turn()
            self.changed.emit()

    def select_next_magnet_size(self) -> None:
        if self.live_turn:
            sizes = self.live_turn.view.playable_sizes
            self.select_magnet_size(sizes[(sizes.index(self.live_turn.hand.magnet.size) + 1) % len(sizes)])

    def select_from_dish(self, point: QPointF) -> bool:
        """Swap the held magnet for the one at this point of the player's dish, if there is a choice."""
        view = self._scene.view
        size = self._scene.dishes[view.turn].nearest_magnet_size(point)
        if size is None or len(view.playable_sizes) == 1 or self.is_string_mode:
            return False
        self.select_magnet_size(size)
        return True

    def toggle_string_mode(self) -> None:
        """Switch between pulling the string and carrying the magnet, which waits over the dish meanwhile."""
        if self.can_act and self.live_turn and (self.is_string_mode or self.live_turn.can_pull_string):
            wanted = not self.is_string_mode
            self.cancel_press()
            self.is_string_mode = wanted
            self._apply_and_animate(lambda turn: turn.aim_at(*self._scene.dish_position_mm(turn.view.turn)))
            self.cursor_position = self.live_turn.outline.points[0] if self.is_string_mode else (0, 0)
            self.changed.emit()

    def advance(self, seconds: float, pace: Playback) -> float | None:
        """Simulate and show one frame of the turn. The animator calls this while anything moves."""
        turn = self.live_turn
        if turn and self.is_input_enabled:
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
                self._play(move, [])
            elif self._linger:
                return None
            else:
                self._save(turn)
        self._scene.services.sound.stop_hums()
        self._is_animating = False
        return 0

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self.cancel_press()
        self.is_input_enabled = False
        if phase is not TurnPhase.PRESENTING:
            self.descent = None
        if phase is TurnPhase.COMPUTER_THINKING:
            self.end_turn()  # the seat may have changed hands

    def on_pause_changed(self, is_paused: bool) -> None:
        """Let whatever the hand has set moving come to rest, so that leaving takes nothing back."""
        if is_paused and self.live_turn:
            self.cancel_press()
            self._run_to_end(self.live_turn) if self.is_input_enabled else self._save(self.live_turn)

    def _run_to_end(self, turn: LiveTurn) -> None:
        """Play the move that the turn's motion ends in, or with none save the turn so far."""
        move, poses = turn.run_to_end(self._scene.services.dice)
        if move:
            self._play(move, poses)
        else:
            self._save(turn)

    def _play(self, move: Place, descent: list[Pose]) -> None:
        self.end_turn()
        self.descent = descent
        self.released.emit()
        self._table.play(move)

    def _save(self, turn: LiveTurn) -> None:
        if turn.so_far != self._table.metadata.turn_so_far:
            self._table.update_metadata(turn_so_far=turn.so_far)

    def _apply_and_animate(self, action: Callable[[LiveTurn], object]) -> None:
        """Apply an action to the live turn if the player can act, and start the frame updates."""
        if self.can_act and self.live_turn:
            action(self.live_turn)
            self._linger = _LINGER
            if not self._is_animating:
                self._is_animating = True
                self._scene.animator.play_in_background(iter([self]))

    def _update_scene(self, turn: LiveTurn, unease: float) -> None:
        if self._scene.held_sprite:
            self._scene.move_held_magnet(
                turn.hand.magnet, turn.display_height, turn.simulation.held_magnet_force
            )
            self._scene.show_trembling(turn.table_magnets, turn.simulation.strains, self._time, unease)
        self._scene.string.set_highlighted(self.is_string_mode or not turn.is_aim_inside)
        if not unease:
            self._scene.services.sound.stop_hums()
        self._update_knot_marker()

    def _update_knot_marker(self) -> None:
        """Put a ring on the knot of the string that is held, or that a press would grab."""
        if self.live_turn and self.is_string_mode:
            nearest = min(
                self.live_turn.outline.points, key=lambda knot: math.dist(knot, self.cursor_position)
            )
            knot = (
                self.live_turn.grabbed_string and self.live_turn.grabbed_string.grabbed_knot_position
            ) or nearest
            self._ring = self._ring or Glow(self._scene, square(QPointF(), 19))
            self._ring.place(self._scene.layout.mm_to_scene(*knot), AIR_Z)
        elif self._ring:
            self._ring.remove_from_scene()
            self._ring = None
