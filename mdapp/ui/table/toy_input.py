"""Clicks, taps and a key, turned into pokes of a board's toys."""

from itertools import cycle

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTouchEvent

from mdapp.ui.input.keyboard import latin_key
from mdapp.ui.input.presses import is_pointer_press
from mdapp.ui.scene.board_view import SMALLEST_TARGET
from mdapp.ui.scene.toys import ToySprite
from mdapp.ui.table.frame import TableFrame

POKE_KEY = Qt.Key.Key_T


class ToyInputFilter(QObject):
    """Pokes the toys. Qt asks the newest filter first, so a poke never reaches that of a game."""

    def __init__(self, frame: TableFrame) -> None:
        super().__init__(frame)
        self._frame, self._board, self._scene = frame, frame.board, frame.scene
        self._in_turn = cycle(frame.scene.toy_sprites)
        self._is_poking = False  # from a press on a toy until the next press
        frame.board.viewport().installEventFilter(self)
        frame.installEventFilter(self)

    def poke_next(self) -> None:
        if self._frame.curtain.isHidden() and (sprite := next(self._in_turn, None)):
            self._poke(sprite)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._handle_key(event)
        if isinstance(event, QMouseEvent | QTouchEvent) and watched is not self._frame:
            return self._handle_pointer(event)
        return False

    def _handle_key(self, event: QKeyEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or latin_key(event) != POKE_KEY or event.isAutoRepeat():
            return False
        self.poke_next()
        return True

    def _handle_pointer(self, event: QMouseEvent | QTouchEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.button() != Qt.MouseButton.LeftButton:
            return False
        if is_pointer_press(event):
            sprite = self._toy_at(event.point(0).position().toPoint())
            self._is_poking = sprite is not None
            if sprite:
                if event.type() != QEvent.Type.MouseButtonDblClick:
                    self._board.pressed_without_choice.emit()  # it skips, as a press on the bare board does
                self._poke(sprite)
        if self._is_poking:
            event.accept()  # or a touch would come again as a click
        return self._is_poking

    def _toy_at(self, point: QPoint) -> ToySprite | None:
        """Return the first toy within reach of a point, unless the game has a use for a press there."""
        board, at = self._board, self._board.mapToScene(point)
        if self._scene.is_in_play(at) or any(board.hit_rect(spot).contains(point) for spot in board.spots):
            return None
        fingertip = SMALLEST_TARGET.width() / 2 / board.transform().m11()
        toys = self._scene.toy_sprites
        near = (each for each in toys if QLineF(at, each.toy.at).length() < max(each.toy.radius, fingertip))
        return next(near, None)

    def _poke(self, sprite: ToySprite) -> None:
        animator = self._scene.animator
        self._scene.play_sound(sprite.toy.sound, at=sprite.toy.at)
        if not (sprite.is_moving or animator.pace.reduced_motion):
            animator.play_in_background(sprite.start_moving())
