"""A button that is pressed and held."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTouchEvent

from mdapp.ui.input.presses import is_from_touch_screen
from mdapp.ui.widgets.button import Button


class HoldButton(Button):
    """A button that stays down while Enter is held, as it does for Space, the pointer and a finger."""

    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__(act=act)
        # Windows holds back the mouse press of a finger that keeps still, and then makes it a right click.
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or not is_from_touch_screen(event):
            return super().event(event)
        if event.type() == QEvent.Type.TouchBegin:
            self.setDown(True)
            self.pressed.emit()
        elif event.type() != QEvent.Type.TouchUpdate:
            self.setDown(False)
            self.released.emit()
            if event.type() == QEvent.Type.TouchEnd:
                self.clicked.emit()
        event.accept()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super(Button, self).keyPressEvent(_enter_as_space(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        super().keyReleaseEvent(_enter_as_space(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.released.emit()


def _enter_as_space(event: QKeyEvent) -> QKeyEvent:
    if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return event
    return QKeyEvent(event.type(), Qt.Key.Key_Space, event.modifiers(), " ", event.isAutoRepeat())
