"""Mouse, touchpad, touch and keys, turned into what the player's hand does."""

import math

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QTouchEvent, QWheelEvent

from mdapp.games.magnets.rules.spots import clamp_inside
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.magnet import Magnet
from mdapp.ui.input.keyboard import latin_key
from mdapp.ui.input.presses import is_from_touch_screen, is_pointer_press
from mdapp.ui.scene.board_view import BoardView

Key = Qt.Key
STEP_MM = 5.0
STEP_DEGREES = 15.0
FINE_CONTROL_GAIN = 0.2  # of any motion, while Shift is down
_CATCH_UP = 150.0  # scene units of motion over which the hand finds the pointer again after fine control
_ARROW_DIRECTIONS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
# A French keyboard has A where others have Q.
_ROTATION_KEYS = {Key.Key_Q: -1, Key.Key_A: -1, Key.Key_E: 1, Key.Key_PageUp: -1, Key.Key_PageDown: 1}
_FAR_OUTSIDE, _STRIDE = 20.0, 3  # mm beyond the string, where an arrow key goes so many steps at once
_FIRST_MOTION = 24  # pixels: more than a hand strays while it lets go of the mouse


class HandInputFilter(QObject):
    """Turns mouse, touch and keys into hand actions. While the player can't act, events go on to the view."""

    moved_by_keys = Signal()  # so the new position should be spoken
    # A press at this point of the scene, where the last magnet was let go or far from a steady hand.
    pressed_without_moving = Signal(QPointF)

    def __init__(self, board: BoardView, scene: MagnetScene, hand: HandController) -> None:
        super().__init__(board)
        self._board, self._scene, self._hand = board, scene, hand
        self._pointer, self._lag = QPointF(), QPointF()
        self._finger_angle: float | None = None
        self._release_position: QPointF | None = None  # in the view, until the pointer has left that place
        self._position = QPointF()
        self._fetched_at: QPointF | None = None  # in the view, while the press that took a steady hand lasts
        self._is_steady = scene.view.options.steady_hand
        hand.released.connect(self._remember_release_position)
        board.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        board.viewport().installEventFilter(self)
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputEvent):
            if event.type() == QEvent.Type.FocusOut:
                self._hand.cancel_press()  # the key or button will come up somewhere else
            if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Leave):
                self._hand.is_following_pointer, self._fetched_at = False, None
            return False
        if isinstance(event, QTouchEvent) and not is_from_touch_screen(event):
            return False
        if isinstance(event, QMouseEvent):
            self._track_pointer(event.position())
        if not self._hand.active_turn:
            if is_pointer_press(event):  # it hurries the others, and the next one must not place a magnet
                self._release_position = self._position = event.point(0).position()
            return False
        match event:
            case QKeyEvent() if event.type() != QEvent.Type.ShortcutOverride:
                return self._handle_key_event(event)
            case QMouseEvent():
                self._handle_mouse_event(event)
            case QWheelEvent():
                notches = (event.angleDelta().y() or event.angleDelta().x()) / 120
                self._hand.rotate_magnet(-notches * STEP_DEGREES * _motion_gain(event))
            case QNativeGestureEvent() if event.gestureType() == Qt.NativeGestureType.RotateNativeGesture:
                self._hand.rotate_magnet(event.value() * _motion_gain(event))
            case QTouchEvent():
                self._handle_touch_event(event)
            case _:
                return False
        event.accept()
        return True

    def _handle_mouse_event(self, event: QMouseEvent) -> None:
        self._move_hand_to_pointer(event.position(), _motion_gain(event))
        is_left = event.button() == Qt.MouseButton.LeftButton
        # The second press of a double click must not place the next player's magnet.
        if event.type() == QEvent.Type.MouseButtonPress and is_left:
            self._handle_pointer_press()
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left:
            self._handle_pointer_release()
        elif event.button() == Qt.MouseButton.RightButton and event.type() != QEvent.Type.MouseButtonRelease:
            (self._hand.cancel_press if self._hand.is_pressing else self._hand.flip_magnet)()

    def _handle_touch_event(self, event: QTouchEvent) -> None:
        """Carry and lower the magnet with one finger, and rotate it with a second."""
        points = [point.position() for point in event.points()]
        if event.type() == QEvent.Type.TouchBegin:
            self._lag, self._finger_angle, self._hand.is_following_pointer = QPointF(), None, False
        if points:
            self._track_pointer(points[0])
        if event.type() == QEvent.Type.TouchCancel or not points:
            self._hand.cancel_press()
        elif event.type() == QEvent.Type.TouchEnd:
            self._handle_pointer_release()
        elif event.type() == QEvent.Type.TouchBegin and len(points) == 1:
            self._move_hand_to_pointer(points[0], 1)
            self._handle_pointer_press()
        elif len(points) > 1:
            angle = -QLineF(points[0], points[1]).angle()
            self._hand.rotate_magnet(0 if self._finger_angle is None else angle - self._finger_angle)
            self._finger_angle = angle
        elif self._finger_angle is None:
            self._move_hand_to_pointer(points[0], 1)
        else:
            # Whichever finger is left carries on from where the magnet is.
            self._finger_angle = None
            self._move_hand_to_pointer(points[0], 0)

    def _remember_release_position(self) -> None:
        self._release_position = self._position

    def _track_pointer(self, position: QPointF) -> None:
        """Note the pointer's position. A turn needs it to move first, so a stray click places no magnet."""
        self._position = position
        released_at = self._release_position
        if released_at is not None and (position - released_at).manhattanLength() > _FIRST_MOTION:
            self._release_position = None

    def _move_hand_to_pointer(self, position: QPointF, gain: float) -> None:
        pointer = self._board.viewportTransform().inverted()[0].map(position)
        moved, self._pointer = pointer - self._pointer, pointer
        if self._release_position is not None or self._hand.awaits_fetching:
            return
        if gain < 1:
            self._lag = pointer - self._scene.layout.mm_to_scene(*self._hand.cursor_position) - moved * gain
        else:
            self._lag *= math.exp(-moved.manhattanLength() / _CATCH_UP)
        self._hand.move_to(*self._scene.layout.scene_to_mm(pointer - self._lag))

    def _handle_pointer_press(self) -> None:
        self._board.setFocus()
        hand, self._fetched_at = self._hand, None
        if hand.awaits_fetching and hand.fetch(*self._scene.layout.scene_to_mm(self._pointer)):
            self._fetched_at, self._release_position = self._position, None
        elif self._release_position is not None or hand.awaits_fetching:
            self.pressed_without_moving.emit(self._pointer)
        elif not hand.select_from_dish(self._pointer):
            hand.take_string_at_cursor()
            hand.press()

    def _handle_pointer_release(self) -> None:
        """Place a magnet that was lowered, or dragged in. A steady hand that was only clicked keeps hold."""
        turn, start, self._fetched_at = self._hand.active_turn, self._fetched_at, None
        is_dragged = start is not None and (self._position - start).manhattanLength() > _FIRST_MOTION
        if is_dragged and turn and turn.is_aim_inside:
            self._hand.press()
        self._hand.release_press()

    def _handle_key_event(self, event: QKeyEvent) -> bool:
        key, hand = Key(latin_key(event)), self._hand
        is_down, is_fresh = event.type() == QEvent.Type.KeyPress, not event.isAutoRepeat()
        if key == Key.Key_Space:
            if is_fresh:
                self._handle_space_key(is_down)
        elif not is_down:
            return False
        elif key in _ARROW_DIRECTIONS:
            self._move_hand_by_arrow_key(_ARROW_DIRECTIONS[key], STEP_MM * _motion_gain(event))
        elif key in _ROTATION_KEYS:
            hand.rotate_magnet(_ROTATION_KEYS[key] * STEP_DEGREES * _motion_gain(event))
            self.moved_by_keys.emit()
        else:
            return self._run_key_command(key, is_fresh)
        return True

    def _run_key_command(self, key: Key, is_fresh: bool) -> bool:
        hand = self._hand
        command = {
            Key.Key_Return: self._handle_enter_key,
            Key.Key_Enter: self._handle_enter_key,
            Key.Key_F: hand.flip_magnet,
            Key.Key_S: hand.select_next_magnet_size,
            Key.Key_C: hand.toggle_string_mode,
            Key.Key_W: self.moved_by_keys.emit,
        }.get(key)
        if command and is_fresh:
            command()
        return command is not None

    def _handle_space_key(self, is_down: bool) -> None:
        if is_down and not self._hand.is_pressing:
            self._hand.press()
        elif is_down == self._scene.services.settings.press_twice:
            self._hand.release_press()

    def _handle_enter_key(self) -> None:
        """Place the magnet at once. The string is grabbed by one press and released by the next."""
        takes_string = self._hand.is_string_mode and not self._hand.is_pressing
        if not self._hand.is_pressing:
            self._hand.press()
        if not takes_string:
            self._hand.release_press()

    def _move_hand_by_arrow_key(self, way: tuple[int, int], step: float) -> None:
        hand, turn = self._hand, self._hand.live_turn
        assert turn
        x, y = hand.cursor_position if hand.is_string_mode else turn.hand.aim[:2]
        hand.is_following_pointer = False
        if not hand.is_string_mode and turn.outline.clearance(x, y) < -_FAR_OUTSIDE:
            step *= _STRIDE
        if hand.is_string_mode or turn.is_aim_inside or self._is_steady:
            hand.move_to(x + way[0] * step, y + way[1] * step)
        else:
            hand.move_to(*clamp_inside(Magnet(0, 0, 0), turn.outline)[:2])
        self.moved_by_keys.emit()


def _motion_gain(event: QInputEvent) -> float:
    return FINE_CONTROL_GAIN if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
