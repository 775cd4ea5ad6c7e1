"""Keys as keyboards really send them: in any layout, and with repeats that are not marked as such."""

import unicodedata

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QWindow

from mdapp import system
from mdapp.ui.i18n.text import tr_phrase

Key = Qt.Key

CONFIRM_KEYS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)
REPEAT_GAP_MS = 30  # no finger comes down again so soon

# Greek and Hebrew have punctuation in these places. Dvorak's is not the same.
_PUNCTUATION = {"Q": ";/", "W": "'"}


def latin_key(event: QKeyEvent) -> int:
    """Return the key, or in a layout without Latin letters, the letter that a US keyboard has there.

    Keyboards for other scripts have that letter printed beside their own.
    """
    if not Key.Key_Space < event.key() < Key.Key_Escape:
        return event.key()
    typed = chr(event.key())
    letter = system.current.us_keyboard_letter(event.nativeScanCode(), event.nativeVirtualKey())
    if letter is None:
        return event.key()
    is_foreign = unicodedata.category(typed) in ("Lu", "Ll", "Lo", "Mn", "Mc") and not _is_latin(typed)
    # Programmer Dvorak has the Greek semicolon too, which is too little to quit the app on.
    is_doubtful = typed == ";" and event.modifiers() & Qt.KeyboardModifier.ControlModifier
    is_known = typed in _PUNCTUATION.get(letter, "") and not is_doubtful
    return ord(letter) if is_foreign or is_known else event.key()


def _is_latin(letter: str) -> bool:
    return ord(letter) < 0x100 or unicodedata.name(letter, "").startswith("LATIN")


def key_name(keys: QKeySequence | Key) -> str:
    """Return a key or a shortcut as this system's keyboard names it, such as "Cmd+N" or "Strg+N"."""
    parts = QKeySequence(keys).toString(QKeySequence.SequenceFormat.PortableText).split("+")
    names = system.current.key_names
    # Qt's own translations have the usual names.
    return "+".join(
        tr_phrase(names[part]) if part in names else QCoreApplication.translate("QShortcut", part)
        for part in parts
    )


class KeyFilter(QObject):
    """A window's filter that drops unmarked key repeats, and makes shortcuts work in non-Latin layouts."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._window = window
        self._release: QKeyEvent | None = None
        self._is_sending = False
        self._gap = QTimer(self, singleShot=True, interval=REPEAT_GAP_MS)
        self._gap.timeout.connect(self.flush)
        window.installEventFilter(self)

    def flush(self) -> None:
        """Deliver the key release that has been held back."""
        self._gap.stop()
        release, self._release = self._release, None
        if release:
            self._send_unfiltered(release)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if self._is_sending or is_override or not isinstance(event, QKeyEvent):
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and self._release and self._release.key() == event.key():
            # X repeats a key by releasing and pressing it, and Qt does not always see the two together.
            self._release = None
            return True
        self.flush()
        if not is_press and event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            self._release = _copy_key_event(event, event.key())
            self._gap.start()
            return True
        has_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if is_press and has_control and (key := latin_key(event)) != event.key():
            # No shortcut has taken it as it was.
            self._send_unfiltered(_copy_key_event(event, key))
            return True
        return False

    def _send_unfiltered(self, event: QKeyEvent) -> None:
        self._is_sending = True
        try:
            QCoreApplication.sendEvent(self._window, event)
        finally:
            self._is_sending = False


def _copy_key_event(event: QKeyEvent, key: int) -> QKeyEvent:
    return QKeyEvent(event.type(), key, event.modifiers(), "", event.isAutoRepeat())
