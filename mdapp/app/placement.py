"""The window's size and place on the screen, and the scale that suits its size."""

from PySide6.QtCore import QByteArray, QRect, QSize
from PySide6.QtWidgets import QWidget

MIN_SIZE = QSize(440, 380)
DEFAULT_SIZE = QSize(1280, 800)
# About what a window manager adds; it tells the truth only once the window is shown.
FRAME_SIZE = QSize(8, 40)
CRAMPED_SIDE = 540  # a window with a shorter side takes the smallest scale
SMALLEST_SCALE = 0.75
SCALES = (0.875, 1, 1.125, 1.25, 1.5, 1.75, 2, 2.5)  # few, as each change restyles every widget


def ui_scale_for(size: QSize) -> float:
    short, long = sorted((size.width(), size.height()))
    fit = max(SCALES[0], min(long / DEFAULT_SIZE.width(), short / DEFAULT_SIZE.height()) + 0.06)
    return SMALLEST_SCALE if short < CRAMPED_SIDE else max(step for step in SCALES if step <= fit)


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
