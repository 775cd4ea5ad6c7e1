"""The window's size and place on the screen, and the scale that suits its size."""

import math

from PySide6.QtCore import QByteArray, QRect, QSize
from PySide6.QtWidgets import QWidget

MIN_SIZE = QSize(440, 380)
DEFAULT_SIZE = QSize(1280, 800)
# About what a window manager adds; it tells the truth only once the window is shown.
FRAME_SIZE = QSize(8, 40)
SMALLEST_PAGE = QSize(1066, 800)  # in units: a larger window scales it up, lying or upright
SMALLEST_SCALE = 0.75  # which keeps text at 13 pixels or more
SCALE_STEPS = 20  # to a whole number: few, as each change restyles every widget


def ui_scale_for(size: QSize) -> float:
    short, long = sorted((size.width(), size.height()))
    fit = min(long / SMALLEST_PAGE.width(), short / SMALLEST_PAGE.height())
    return max(SMALLEST_SCALE, math.ceil(round(fit * SCALE_STEPS, 1)) / SCALE_STEPS)


def restore_geometry(window: QWidget, stored: str | None) -> None:
    window.setMinimumSize(MIN_SIZE)
    window.resize(DEFAULT_SIZE)
    if stored:
        # Qt moves a window whose screen has gone back onto one that is there.
        window.restoreGeometry(QByteArray.fromBase64(stored.encode()))


def encode_geometry(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def show_on_screen(window: QWidget) -> None:
    """Show the window, maximised if it wouldn't fit: only the window manager knows the frame's size."""
    room, size = window.screen().availableGeometry(), window.size()
    if window.isMaximized() or window.isFullScreen() or size.boundedTo(room.size() - FRAME_SIZE) == size:
        window.show()
        return
    smaller = QRect(room.topLeft(), size.boundedTo(room.size() - FRAME_SIZE * 2))
    smaller.moveCenter(room.center())
    window.setGeometry(smaller)
    window.showMaximized()
