"""Tells real clicks and touches from other input events."""

from typing import TypeGuard

from PySide6.QtCore import QEvent
from PySide6.QtGui import QInputDevice, QInputEvent, QPointerEvent


def is_from_touch_screen(event: QInputEvent) -> bool:
    """True for a touch screen. A Mac's trackpad sends touches too, even of a finger that only rests."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def is_pointer_press(event: QEvent) -> TypeGuard[QPointerEvent]:
    """True if a mouse button or a finger has come down on the screen."""
    if event.type() == QEvent.Type.TouchBegin:
        return isinstance(event, QInputEvent) and is_from_touch_screen(event)
    return event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
