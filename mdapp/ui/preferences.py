"""The settings, with a signal for each change."""

from PySide6.QtCore import QObject, Signal

from mdapp.core.phrases import Phrase
from mdapp.storage.document import Document
from mdapp.storage.settings import Settings
from mdapp.ui.i18n.text import write_error_text


class Preferences(QObject):
    """Holds and saves the settings, and emits a signal for each change."""

    changed = Signal()
    save_failed = Signal(str)  # the cause; the change holds until the app is closed

    def __init__(self, document: Document[Settings]) -> None:
        super().__init__()
        self._document = document

    @property
    def current(self) -> Settings:
        return self._document.value

    @property
    def load_warning(self) -> Phrase | None:
        return self._document.notice

    def refresh(self) -> Settings:
        """Reload and return the settings, to build on what another copy of the app has changed."""
        return self._document.refresh()

    def set_sound_option(self, key: str, is_on: bool) -> None:
        """Turn a sound setting on or off. Turning one on also unmutes, so that it is heard."""
        self.update(**{key: is_on}, muted=self.current.muted and not is_on)

    def update(self, **changes: object) -> None:
        try:
            self._document.update(**changes)
        except OSError as error:
            self.save_failed.emit(write_error_text(error))
        self.changed.emit()
