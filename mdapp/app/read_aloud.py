"""Ties speech and music to the window: a press hurries the speech, and each page has its music."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from mdapp.app.navigator import Navigator
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import no_voice_text, translate
from mdapp.ui.input.presses import is_pointer_press
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.speech.narrator import Narrator, SpeechKind
from mdapp.ui.speech.voice import VoiceStatus
from mdapp.ui.table.curtain import PrivacyCurtain
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.controls import NotchedSlider
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import ancestry

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_ROLES_READ_ON_OPEN = ("title", "heading", "bubble")  # the first label of each role is read as a page opens
_TAB_FOCUS_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class ReadAloudFilter(QObject):
    """Reads each new page aloud and starts its music. Any press hurries the speech."""

    def __init__(self, window: QWidget, services: AppServices, navigator: Navigator) -> None:
        super().__init__(window)
        self._services, self._navigator, self._narrator = services, navigator, services.narrator
        self._page: type | None = None
        self._status, self._has_warned = VoiceStatus.OFF, False
        self._hover_filter: HoverSpeechFilter | None = None
        window.windowHandle().installEventFilter(self)
        navigator.navigated.connect(self._announce_page_and_play_music)
        self._narrator.changed.connect(self._on_voice_state_changed)
        services.gamepads.pressed.connect(self._narrator.skip)
        self._on_voice_state_changed()
        self._announce_page_and_play_music()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._narrator.is_using_keys = True
            if event.key() not in _MODIFIERS and not event.isAutoRepeat():
                self._narrator.skip()
        elif is_pointer_press(event):
            self._narrator.is_using_keys = False
            self._narrator.skip()
        return False

    def _announce_page_and_play_music(self) -> None:
        page, before = self._navigator.page, self._page
        self._page = type(page)
        self._services.sound.play_music(page.music)
        if self._page is not before and isinstance(page, BackdropPage):
            labels = [each for each in page.findChildren(Label) if each.isVisibleTo(page)]
            firsts = (
                next((each.text() for each in labels if each.role == role), "")
                for role in _ROLES_READ_ON_OPEN
            )
            words = join_sentences(*firsts, page.spoken_advice())
            self._narrator.announce("", words, SpeechKind.PROMPT)

    def _on_voice_state_changed(self) -> None:
        voice = self._narrator.voice
        self._services.sound.duck_music(voice.is_busy and voice.status is VoiceStatus.READY)
        if voice.status is not self._status:  # or a notice that has been closed would come back
            self._status, is_missing = voice.status, voice.status is VoiceStatus.MISSING
            # A little one starts the voice anew in every game, which is no reason to say it again.
            is_news = is_missing and (self._services.settings.read_aloud or not self._has_warned)
            self._has_warned |= is_missing
            self._services.notices.post("voice", no_voice_text() if is_news else "")
        if voice.status is VoiceStatus.READY and not self._hover_filter:
            self._hover_filter = HoverSpeechFilter(self, self._narrator)
        elif voice.status is VoiceStatus.OFF and self._hover_filter:
            self._hover_filter.deleteLater()
            self._hover_filter = None


class HoverSpeechFilter(QObject):
    """Reads aloud what is hovered or tabbed to. It sees every event, so it exists only with a voice."""

    def __init__(self, parent: QObject, narrator: Narrator) -> None:
        super().__init__(parent)
        self._narrator = narrator
        self._clicked_at = QPoint()  # whatever appears there has not been pointed at
        if application := QApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QEnterEvent):
            is_meant = event.globalPosition().toPoint() != self._clicked_at
        elif isinstance(event, QFocusEvent):
            is_meant = event.gotFocus() and event.reason() in _TAB_FOCUS_REASONS
        else:
            is_meant = False
            if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
                self._clicked_at = event.globalPosition().toPoint()
        if is_meant and isinstance(watched, QWidget):
            self._narrator.read_hovered(_spoken_text(watched))
        if isinstance(event, QFocusEvent) and isinstance(watched, NotchedSlider):
            watched.valueChanged.connect(self._read_slider, Qt.ConnectionType.UniqueConnection)
        if isinstance(event, QEnterEvent | QFocusEvent) and isinstance(watched, Button) and watched.is_switch:
            watched.toggled.connect(self._read_switch, Qt.ConnectionType.UniqueConnection)
        return False

    def _read_switch(self) -> None:
        if isinstance(switch := self.sender(), Button) and (switch.hasFocus() or switch.underMouse()):
            self._narrator.read_hovered(_spoken_text(switch))

    def _read_slider(self) -> None:
        if isinstance(slider := self.sender(), NotchedSlider):
            self._narrator.read_hovered(slider.accessibleName())


def _spoken_text(widget: QWidget) -> str:
    """Return a widget's text to speak. A board names its own choices, and a curtain may hold a secret."""
    match widget:
        case SpotButton():
            return ""
        case QAbstractButton():
            name = widget.accessibleName() or widget.text().replace("&&", "&")
            state = translate("Speech", "On") if widget.isChecked() else translate("Gamepad", "Off")
            is_switch = isinstance(widget, Button) and widget.is_switch
            return join_sentences(name, state if is_switch else "", widget.accessibleDescription())
        case NotchedSlider():
            return widget.accessibleName()
        case QLabel() if not any(isinstance(each, PrivacyCurtain) for each in ancestry(widget)):
            return widget.text()
    return ""
