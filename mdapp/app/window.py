"""The main window: a frame of menus round the navigator's pages."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QUrl
from PySide6.QtGui import (
    QCloseEvent,
    QDesktopServices,
    QDragEnterEvent,
    QDropEvent,
    QPixmapCache,
    QResizeEvent,
    Qt,
)
from PySide6.QtWidgets import QMainWindow, QSizePolicy

from mdapp.app import placement, routes
from mdapp.app.actions import Commands
from mdapp.app.log import LOG_NAME, log_error
from mdapp.app.menus import Menus
from mdapp.app.navigator import Navigator
from mdapp.app.page_stack import PageStack
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.notice import NoticeBar
from mdapp.ui.i18n import translators
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.input.activation_click import ActivationClickFilter
from mdapp.ui.input.keyboard import KeyFilter
from mdapp.ui.input.press_guard import BEFORE_A_PAGE
from mdapp.ui.style import theme
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import SCALE, column, frame
from mdapp.ui.widgets.tabbing import stops_in, tab_among

CACHED_WINDOWS = 4  # the sky, a table, its pieces and the curtain


class MainWindow(QMainWindow):
    def __init__(self, services: AppServices, language: str | None = None) -> None:
        """`language` holds until the setting is changed."""
        super().__init__()
        self.services = services
        self._is_blocked = False
        self._language_setting = services.settings.language
        self._look: tuple[float, float, bool] | None = None
        self.notice, stack = NoticeBar(services.narrator), PageStack()
        self.menus = Menus(self.menuBar(), self.commands)
        self.menus.toggled.connect(self._follow_attention)
        self.bars = column(self.notice, stack, spacing=0)
        self.setCentralWidget(frame(self.bars, ""))
        stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAcceptDrops(True)
        placement.restore(self, services.settings.geometry)
        self._apply_theme()
        self._translate(language or self._language_setting)
        services.narrator.follow_settings()  # now, so that the first page is read too
        self.winId()  # makes the `QWindow`, which sees all input before any widget does
        ActivationClickFilter(self.windowHandle(), services.attention, services.presses, self._makes_move)
        self.windowHandle().installEventFilter(services.presses)
        self.keys = KeyFilter(self.windowHandle())
        services.notices.posted.connect(self.notice.post)
        services.preferences.changed.connect(self._follow_settings)
        services.preferences.failed.connect(self._settings_not_saved)
        if services.preferences.notice:
            self.notice.post("settings", say(services.preferences.notice))
        services.library.clear_old_drafts()
        self.navigator = Navigator(services, stack)
        self.navigator.moved.connect(self._refresh)
        self.navigator.changed.connect(self._refresh_menus)
        self.navigator.commanded.connect(self.menus.run)
        self._refresh()

    def open(self, path: Path) -> None:
        self.navigator.go(routes.Open(path))

    def recover(self, error: BaseException) -> None:
        """After an unexpected error: write the log, and offer to go on. Never on the page as it is."""
        log_error(error)
        if self._is_blocked:
            return
        words = translate(
            "Window", "Sorry, something went wrong in the app. The log in the Help menu has the details."
        )
        resume, home = (
            Offer(translate("Window", "Resume"), self.navigator.rebuild),
            partial(self.navigator.go, routes.Home()),
        )
        dialog = dialogs.show_message(self, words, [resume], translate("Window", "Home"), home)
        dialog.windowHandle().installEventFilter(self.services.presses)
        self.services.presses.await_quiet(BEFORE_A_PAGE)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._is_blocked = event.type() == QEvent.Type.WindowBlocked
            self._refresh()
        elif event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self._refresh()
            if self.isMinimized():
                self.services.narrator.silence()
        elif event.type() == QEvent.Type.ActivationChange:
            self._follow_attention()
        elif event.type() == QEvent.Type.UpdateRequest:  # Qt would paint once before a nested layout is done
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_among([*self.navigator.page.tab_stops(), *stops_in(self.notice)], forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._apply_theme()
        pixels = self.width() * self.height() * self.devicePixelRatioF() ** 2
        QPixmapCache.setCacheLimit(round(CACHED_WINDOWS * 4 * pixels / 1024))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.open(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        page = self.navigator.page
        if not page.can_leave():
            event.ignore()
            page.confirm_leaving(self.close)
            return
        page.leave()
        self.services.preferences.update(geometry=placement.stored(self))
        self.services.close()

    def commands(self) -> Commands:
        go, page = self.navigator.go, self.navigator.page
        commands: dict[str, Callable[[], object]] = {
            **{action.name: partial(go, action.route) for action in self.menus.declared if action.route},
            "new": partial(go, routes.Setup(page.game) if page.game else routes.Home()),
            "open": partial(dialogs.choose_to_open, self, self.services.preferences, self.open),
            "quit": self.close,
            "full_screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "mute": lambda: self.services.preferences.update(muted=not self.services.settings.muted),
            "log": self._open_log,
            **page.commands(),
        }
        if isinstance(self.navigator.sheet_route, routes.Pause):
            commands["pause"] = partial(go, routes.Go.BACK)
        return commands

    def _refresh(self) -> None:
        """A page stands still under a sheet or a dialog, and in a minimised window."""
        self.navigator.page.set_paused(
            self._is_blocked or self.navigator.sheet is not None or self.isMinimized()
        )
        self._refresh_menus()

    def _follow_attention(self) -> None:
        self.services.attention.set_away(not self.isActiveWindow() or self.menus.is_in_use)
        is_left = self.isVisible() and not (self.isActiveWindow() or self._is_blocked or self.navigator.sheet)
        if is_left and self.navigator.page.is_timed:  # so that the clock waits for the players to say go
            self.menus.run("pause")

    def _makes_move(self, point: QPoint) -> bool:
        return self.navigator.page.takes_moves_at(self.childAt(point))

    def _refresh_menus(self) -> None:
        self.menuBar().setVisible(self.menuBar().isNativeMenuBar() or not self.isFullScreen())
        self.menus.refresh({"full_screen": self.isFullScreen(), "mute": self.services.settings.muted})

    def _follow_settings(self) -> None:
        self._apply_theme()
        if self.services.settings.language != self._language_setting:
            self._language_setting = self.services.settings.language
            self._translate(self._language_setting)
            self.navigator.rebuild()
        self.services.narrator.follow_settings()
        self._refresh_menus()

    def _apply_theme(self) -> None:
        settings, scale = self.services.settings, placement.scale_for(self.size())
        self.notice.setMaximumHeight(self.height() // 4)
        if (scale, settings.text_scale, settings.high_contrast) != self._look:
            self._look = (scale, settings.text_scale, settings.high_contrast)
            self.setProperty(SCALE, scale)
            theme.apply(scale, settings.text_scale, high_contrast=settings.high_contrast)

    def _translate(self, code: str | None) -> None:
        translators.install(code or translators.system_language())
        self.setWindowTitle(translate("Home", "Magic Dance"))
        self.menus.build()

    def _open_log(self) -> None:
        path = self.services.folder / LOG_NAME
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            dialogs.show_message(
                self, translate("Window", "No program opened the log. It is at {path}").format(path=path)
            )

    def _settings_not_saved(self, cause: str) -> None:
        self.notice.post(
            "settings", translate("Window", "The settings could not be saved: {cause}.").format(cause=cause)
        )
