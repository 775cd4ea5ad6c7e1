"""What a window gains once its first page has been painted: speech, music and controllers."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from mdapp import system
from mdapp.app.gamepad.input import PadInput
from mdapp.app.listening import Listening
from mdapp.app.window import MainWindow
from mdapp.ui.style import theme
from mdapp.ui.style.raster_queue import raster_queue


class Extras(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, services = window, window.services
        self.pad_input = PadInput(window, services, window.navigator, window.commands)
        self._listening = Listening(window, services, window.navigator)
        window.bars.addWidget(self.pad_input.legend)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self._follow_focus()

    def start(self) -> None:
        """All that works in the background: the libraries, and the drawing of art."""
        raster_queue().is_deferring = True
        if QApplication.platformName() == "xcb":  # only there is the window's id one that the system knows
            system.current.set_window_background(self._window.winId(), QColor(theme.NIGHT).rgb())
        services = self._window.services
        services.sound.start()
        services.gamepads.start()

    def _follow_focus(self) -> None:
        """The window has it while one of its dialogs has."""
        active = QApplication.activeWindow()
        while active and active is not self._window:
            active = active.parentWidget()
        self.pad_input.set_focus(active is not None)
        self._window.services.sound.set_focus(active is not None)
