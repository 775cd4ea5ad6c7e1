"""Speech, music, gamepads and the index of games, which start only after the first page has been painted."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from mdapp import system
from mdapp.app.gamepad.input import GamepadDispatcher
from mdapp.app.preloader import Preloader
from mdapp.app.read_aloud import ReadAloudFilter
from mdapp.app.window import MainWindow
from mdapp.ui.style import theme
from mdapp.ui.style.raster_queue import raster_queue


class DeferredServices(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, services = window, window.services
        # First, as a press silences the voice, and must not silence what that press asks for.
        ReadAloudFilter(window, services, window.navigator)
        self.gamepad_input = GamepadDispatcher(window, services, window.navigator, window.action_handlers)
        window.central_layout.addWidget(self.gamepad_input.legend)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus_changed)
        self._on_focus_changed()
        services.library.delete_stale_temp_files()
        services.household_model.sync()
        services.index_updater.start()

    def start(self) -> None:
        """Start all that works in the background: sound, gamepads, and the loading of art and code."""
        raster_queue().is_deferring = True
        Preloader(self)
        if QApplication.platformName() == "xcb":  # only there is the window's id one that the system knows
            system.current.set_window_background(self._window.winId(), QColor(theme.NIGHT).rgb())
        services = self._window.services
        services.sound.start()
        services.gamepads.start()

    def _on_focus_changed(self) -> None:
        """Tell the gamepads and the sound whether the window, or one of its dialogs, has the focus."""
        active = QApplication.activeWindow()
        while active and active is not self._window:
            active = active.parentWidget()
        self.gamepad_input.on_focus_changed(active is not None)
        self._window.services.sound.set_window_active(active is not None)
