"""The settings, with a signal for each change."""

from PySide6.QtCore import QObject, Signal

from mdapp.core.phrases import Phrase
from mdapp.storage.settings import Settings, SettingsFile
from mdapp.ui.i18n.text import write_error_text


class Preferences(QObject):
    """Holds and saves the settings, and emits a signal for each change."""

    changed = Signal()
    save_failed = Signal(str)  # the cause; the change holds until the app is closed

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self._file = file

    @property
    def current(self) -> Settings:
        return self._file.value

    @property
    def load_warning(self) -> Phrase | None:
        return self._file.notice

    def set_sound_option(self, key: str, is_on: bool) -> None:
        """Turn a sound setting on or off. Turning one on also unmutes, so that it is heard."""
        self.update(**{key: is_on}, muted=self.current.muted and not is_on)

    def update(self, **changes: object) -> None:
        try:
            self._file.update(**changes)
        except OSError as error:
            self.save_failed.emit(write_error_text(error))
        self.changed.emit()
