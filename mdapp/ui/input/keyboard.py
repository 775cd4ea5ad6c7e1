"""Keys as keyboards really send them: in any layout, and with repeats that are not marked as such."""

import sys

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QWindow

Key = Qt.Key

CONFIRM_KEYS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)
REPEAT_GAP_MS = 30  # no finger comes down again so soon

_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,")
_SCAN_CODES = {
    first + index: letter
    for first, row in zip((16, 30, 44), _ROWS, strict=True)
    for index, letter in enumerate(row)
}
_X_OFFSET = 8  # of X's and Wayland's key codes from a PC's scan codes
# By virtual key. A space stands for a key that has no letter.
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K  , NM"))


def latin_key(event: QKeyEvent) -> int:
    """The key, or where that is no Latin letter, the letter that a US keyboard has in its place.

    Keyboards for other scripts have that letter printed beside their own.
    """
    if Key.Key_A <= event.key() <= Key.Key_Z or not Key.Key_Space < event.key() < Key.Key_Escape:
        return event.key()
    if sys.platform == "darwin":
        letter = _MAC_KEYS.get(event.nativeVirtualKey())
    else:
        letter = _SCAN_CODES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X_OFFSET))
    return ord(letter) if letter and letter != " " else event.key()


class KeyFilter(QObject):
    """Stands before all the widgets of a window."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._window = window
        self._release: QKeyEvent | None = None
        self._is_sending = False
        self._gap = QTimer(self, singleShot=True, interval=REPEAT_GAP_MS)
        self._gap.timeout.connect(self.flush)
        window.installEventFilter(self)

    def flush(self) -> None:
        """Let through the release that has been held back."""
        self._gap.stop()
        release, self._release = self._release, None
        if release:
            self._send(release)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            self._is_sending
            or not isinstance(event, QKeyEvent)
            or event.type() == QEvent.Type.ShortcutOverride
        ):
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and self._release and self._release.key() == event.key():
            # X repeats a key by releasing and pressing it, and Qt does not always see the two together.
            self._release = None
            return True
        self.flush()
        if not is_press and event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            self._release = _copy(event, event.key())
            self._gap.start()
            return True
        if (
            is_press
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            and latin_key(event) != event.key()
        ):
            self._send(_copy(event, latin_key(event)))  # no shortcut has taken it as it was
            return True
        return False

    def _send(self, event: QKeyEvent) -> None:
        self._is_sending = True
        try:
            QCoreApplication.sendEvent(self._window, event)
        finally:
            self._is_sending = False


def _copy(event: QKeyEvent, key: int) -> QKeyEvent:
    return QKeyEvent(event.type(), key, event.modifiers(), "", event.isAutoRepeat())
