"""Mouse, touchpad, touch and keys, turned into what the player's hand does."""

import math

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import (
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
    QWheelEvent,
)

from mdapp.games.magnets.rules.spots import kept_inside
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.stone import Stone
from mdapp.ui.input.keyboard import latin_key
from mdapp.ui.input.presses import is_by_finger
from mdapp.ui.scene.board_view import BoardView

Key = Qt.Key
STEP_MM = 5.0
STEP_DEGREES = 15.0
FINE = 0.2  # of any motion, while Shift is down
_CATCH_UP = 150.0  # scene units of motion over which the hand finds the pointer again after fine control
_WAYS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
# A stands for Q where the keyboard is French.
_TURNS = {Key.Key_Q: -1, Key.Key_A: -1, Key.Key_E: 1, Key.Key_PageUp: -1, Key.Key_PageDown: 1}
_FIRST_MOTION = 24  # pixels: more than a hand strays while it lets go of the mouse


class Controls(QObject):
    """While the player is not free to act, every event goes on to the board's view."""

    steered = Signal()  # by keys, so the new position should be spoken
    unmoved = Signal(QPointF)  # a press where the last stone was let go, at this point of the scene

    def __init__(self, board: BoardView, scene: MagnetScene, hand: HandController) -> None:
        super().__init__(board)
        self._board, self._scene, self._hand = board, scene, hand
        self._pointer, self._lag = QPointF(), QPointF()
        self._finger_angle: float | None = None
        self._let_go_at: QPointF | None = None  # in the view, until the pointer has left that place
        self._position = QPointF()
        hand.released.connect(self._end_turn)
        board.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        board.viewport().installEventFilter(self)
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputEvent):
            if event.type() == QEvent.Type.FocusOut:
                self._hand.lift()  # the key or button will come up somewhere else
            return False
        if isinstance(event, QTouchEvent) and not is_by_finger(event):
            return False
        if isinstance(event, QMouseEvent):
            self._track(event.position())
        if not self._hand.is_free:
            return False
        match event:
            case QKeyEvent() if event.type() != QEvent.Type.ShortcutOverride:
                return self._key(event)
            case QMouseEvent():
                self._mouse(event)
            case QWheelEvent():
                notches = (event.angleDelta().y() or event.angleDelta().x()) / 120
                self._hand.twist(-notches * STEP_DEGREES * _gain(event))
            case QNativeGestureEvent() if event.gestureType() == Qt.NativeGestureType.RotateNativeGesture:
                self._hand.twist(event.value() * _gain(event))
            case QTouchEvent():
                self._touch(event)
            case _:
                return False
        event.accept()
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        self._follow(event.position(), _gain(event))
        is_left = event.button() == Qt.MouseButton.LeftButton
        # The second press of a double click must not lay the next player's stone.
        if event.type() == QEvent.Type.MouseButtonPress and is_left:
            self._press()
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left:
            self._hand.let_go()
        elif event.button() == Qt.MouseButton.RightButton:
            self._hand.lift()

    def _touch(self, event: QTouchEvent) -> None:
        """One finger carries and lowers the stone; a second turns it."""
        points = [point.position() for point in event.points()]
        if event.type() == QEvent.Type.TouchBegin:
            self._lag, self._finger_angle = QPointF(), None
        if points:
            self._track(points[0])
        if event.type() == QEvent.Type.TouchCancel or not points:
            self._hand.lift()
        elif event.type() == QEvent.Type.TouchEnd:
            self._hand.let_go()
        elif event.type() == QEvent.Type.TouchBegin and len(points) == 1:
            self._follow(points[0], 1)
            self._press()
        elif len(points) > 1:
            angle = -QLineF(points[0], points[1]).angle()
            self._hand.twist(0 if self._finger_angle is None else angle - self._finger_angle)
            self._finger_angle = angle
        elif self._finger_angle is None:
            self._follow(points[0], 1)
        else:
            # Whichever finger is left carries on from where the stone is.
            self._finger_angle = None
            self._follow(points[0], 0)

    def _end_turn(self) -> None:
        self._let_go_at = self._position

    def _track(self, position: QPointF) -> None:
        """A turn begins only when its player has moved the hand, so that a stray click lays no stone."""
        self._position = position
        if self._let_go_at is not None and (position - self._let_go_at).manhattanLength() > _FIRST_MOTION:
            self._let_go_at = None

    def _follow(self, position: QPointF, gain: float) -> None:
        pointer = self._board.viewportTransform().inverted()[0].map(position)
        moved, self._pointer = pointer - self._pointer, pointer
        if self._let_go_at is not None:
            return
        if gain < 1:
            self._lag = pointer - self._scene.layout.point(*self._hand.fingers) - moved * gain
        else:
            self._lag *= math.exp(-moved.manhattanLength() / _CATCH_UP)
        self._hand.point_at(*self._scene.layout.millimetres(pointer - self._lag))

    def _press(self) -> None:
        self._board.setFocus()
        if self._let_go_at is not None:
            self.unmoved.emit(self._pointer)
        elif not self._hand.take_from_dish(self._pointer):
            self._hand.press()

    def _key(self, event: QKeyEvent) -> bool:
        key, hand = Key(latin_key(event)), self._hand
        is_down, is_fresh = event.type() == QEvent.Type.KeyPress, not event.isAutoRepeat()
        if key == Key.Key_Space:
            if is_fresh:
                self._space(is_down)
        elif not is_down:
            return False
        elif key in _WAYS:
            self._steer(_WAYS[key], STEP_MM * _gain(event))
        elif key in _TURNS:
            hand.twist(_TURNS[key] * STEP_DEGREES * _gain(event))
            self.steered.emit()
        else:
            return self._command(key, is_fresh)
        return True

    def _command(self, key: Key, is_fresh: bool) -> bool:
        hand = self._hand
        command = {
            Key.Key_Return: self._enter,
            Key.Key_Enter: self._enter,
            Key.Key_Escape: hand.lift,
            Key.Key_S: hand.take_next,
            Key.Key_C: hand.switch_to_cord,
            Key.Key_W: self.steered.emit,
        }.get(key)
        if command and is_fresh:
            command()
        return command is not None

    def _space(self, is_down: bool) -> None:
        if is_down and not self._hand.is_pressing:
            self._hand.press()
        elif is_down == self._scene.services.settings.press_twice:
            self._hand.let_go()

    def _enter(self) -> None:
        """Lays the stone at once. The cord is taken by one press and let go by the next."""
        takes_cord = self._hand.is_pulling and not self._hand.is_pressing
        if not self._hand.is_pressing:
            self._hand.press()
        if not takes_cord:
            self._hand.let_go()

    def _steer(self, way: tuple[int, int], step: float) -> None:
        hand, turn = self._hand, self._hand.turn
        assert turn
        x, y = hand.fingers if hand.is_pulling else turn.hand.aim[:2]
        if hand.is_pulling or turn.is_inside:
            hand.point_at(x + way[0] * step, y + way[1] * step)
        else:
            hand.point_at(*kept_inside(Stone(0, 0, 0), turn.outline)[:2])
        self.steered.emit()


def _gain(event: QInputEvent) -> float:
    return FINE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
