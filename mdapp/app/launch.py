"""Starts Qt, to open the window or to take a screenshot of it."""

import os
import signal
import sys
import unicodedata
from pathlib import Path
from random import Random

from PySide6.QtCore import QBuffer, QEvent, QEventLoop, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from mdapp.app import placement, routes
from mdapp.app.log import start_logging
from mdapp.app.services import AppServices
from mdapp.app.window import MainWindow
from mdapp.core.match import Match
from mdapp.storage.settings import SettingsFile
from mdapp.ui.preferences import Preferences
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import art, theme

DEFERRED_START_MS = 700
LAYOUT_LIMIT_MS = 1000  # given a limit, `processEvents` also handles the events that are posted meanwhile
DOCK_ICON_SIZE = 512  # pixels


class Application(QApplication):
    window: MainWindow | None = None

    def __init__(self) -> None:
        # A frame paints many small things, and handing each to Qt's threads takes longer than painting it.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        # Offscreen on Windows, Qt warns unless it has a folder in which to look for fonts of its own.
        os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES))
        super().__init__(["mdapp", "-style", "fusion"])  # the one style that follows the palette
        self.setApplicationName("Magic Dance")
        self.setDesktopFileName("mdapp")
        theme.load_fonts()
        self.setPalette(theme.window_palette())
        self._arguments = set(map(_normalise_path, (*sys.orig_argv, *sys.argv)))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or self.window is None:
            return super().event(event)
        # This is how macOS passes on a file that was double-clicked, but also each word of the command line.
        if (file := _normalise_path(event.file())) in self._arguments:
            self._arguments.remove(file)
        else:
            self.window.open_game(Path(event.file()))
        return True


def _normalise_path(path: str) -> str:
    """Make a path comparable, since a Mac may spell an accented letter in two parts."""
    return unicodedata.normalize("NFC", os.path.abspath(path))  # noqa: PTH100


def open_window(folder: Path, settings: SettingsFile, file: Path | None, language: str | None) -> Application:
    start_logging(folder)
    application = Application()
    if sys.platform != "darwin":
        application.setWindowIcon(art.icon("common/icon"))
    elif not getattr(sys, "frozen", False):  # it goes to the Dock, where a bundle's own icon is better
        application.setWindowIcon(art.icon("common/icon", DOCK_ICON_SIZE))
    window = application.window = MainWindow(AppServices(folder, Preferences(settings)), language)
    sys.excepthook = lambda _kind, error, _trace: window.recover_from_error(error)
    # Python never sees a signal inside Qt's loop. Dying at once is safe, as every move is on disk.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    placement.show_on_screen(window)
    QTimer.singleShot(DEFERRED_START_MS, window, lambda: _start_deferred_services(window))
    if file:
        QTimer.singleShot(0, lambda: window.open_game(file))
    return application


def _start_deferred_services(window: MainWindow) -> None:
    from mdapp.app.deferred_services import DeferredServices

    DeferredServices(window).start()


def render_screenshot(match: Match, size: tuple[int, int], language: str) -> bytes:
    """Render the window as a PNG. It uses no settings or saves, so a record always looks the same."""
    from tempfile import TemporaryDirectory  # which a launch does without

    application = QApplication.instance() or Application()
    preferences = Preferences(SettingsFile(None))
    preferences.update(reduced_motion=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        window = MainWindow(AppServices(Path(folder), preferences, audible=False, dice=Random(0)), language)
        window.resize(*size)
        window.show()
        window.navigator.navigate(routes.Screenshot(match))
        application.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, LAYOUT_LIMIT_MS)
        png = QBuffer()
        window.grab().save(png, "PNG")
        window.close()
    return bytes(png.data().data())
