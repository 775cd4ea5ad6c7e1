"""The window's size and place on the screen, and the scale that suits its size."""

from PySide6.QtCore import QByteArray, QRect, QSize
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(440, 380)
USUAL = QSize(1280, 800)
FRAME = QSize(8, 40)  # about what a window manager adds; it tells the truth only once the window is shown
CRAMPED = 540  # a window with a shorter side takes the smallest scale
SMALLEST_SCALE = 0.75
SCALES = (0.875, 1, 1.125, 1.25, 1.5, 1.75, 2, 2.5)  # few, as each change restyles every widget


def scale_for(size: QSize) -> float:
    short, long = sorted((size.width(), size.height()))
    fit = max(SCALES[0], min(long / USUAL.width(), short / USUAL.height()) + 0.06)
    return SMALLEST_SCALE if short < CRAMPED else max(step for step in SCALES if step <= fit)


def restore(window: QWidget, stored: str | None) -> None:
    window.setMinimumSize(SMALLEST)
    window.resize(USUAL)
    if stored:
        # Qt moves a window whose screen has gone back onto one that is there.
        window.restoreGeometry(QByteArray.fromBase64(stored.encode()))


def stored(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def show_on_screen(window: QWidget) -> None:
    """Maximised where it would not fit, since only the window manager knows how large the frame is."""
    room, size = window.screen().availableGeometry(), window.size()
    if window.isMaximized() or window.isFullScreen() or size.boundedTo(room.size() - FRAME) == size:
        window.show()
        return
    smaller = QRect(room.topLeft(), size.boundedTo(room.size() - FRAME * 2))
    smaller.moveCenter(room.center())
    window.setGeometry(smaller)
    window.showMaximized()
