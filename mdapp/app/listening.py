"""What a window has to do with speech and music: presses hurry the one, and each page has the other."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

from mdapp.app.navigator import Navigator
from mdapp.app.services import AppServices
from mdapp.ui.i18n.text import no_voice_in_words
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.speech.narrator import name_choice
from mdapp.ui.speech.voice import Status

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Listening(QObject):
    def __init__(self, window: QWidget, services: AppServices, navigator: Navigator) -> None:
        super().__init__(window)
        self._services, self._navigator, self._narrator = services, navigator, services.narrator
        self._pointing: Pointing | None = None
        window.windowHandle().installEventFilter(self)
        navigator.moved.connect(self._turn_page)
        self._narrator.changed.connect(self._follow_voice)
        self._turn_page()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._narrator.is_by_keys = True
            if event.key() not in _MODIFIERS and not event.isAutoRepeat():
                self._narrator.hurry()
        elif event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin):
            self._narrator.is_by_keys = False
            self._narrator.hurry()
        return False

    def _turn_page(self) -> None:
        self._services.music.play(self._navigator.page.music)

    def _follow_voice(self) -> None:
        voice = self._narrator.voice
        self._services.music.give_way(voice.is_busy and voice.status is Status.READY)
        self._services.notices.post("voice", no_voice_in_words() if voice.status is Status.MISSING else "")
        if voice.status is Status.READY and not self._pointing:
            self._pointing = Pointing(self)
        elif voice.status is Status.OFF and self._pointing:
            self._pointing.deleteLater()
            self._pointing = None


class Pointing(QObject):
    """Names the button that is pointed at. It sees every event, so it exists only while there is a voice."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if application := QApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_tabbed_to = (
            event.type() == QEvent.Type.FocusIn
            and isinstance(event, QFocusEvent)
            and event.reason() in _BY_TAB
        )
        if (is_tabbed_to or event.type() == QEvent.Type.Enter) and not isinstance(watched, SpotButton):
            if isinstance(watched, QAbstractButton):
                name_choice(watched.accessibleName() or watched.text().replace("&&", "&"))
            elif isinstance(watched, QComboBox):
                name_choice(f"{watched.accessibleName()}: {watched.currentText()}")
        return False
