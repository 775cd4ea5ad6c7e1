"""The main window: the navigator's pages, with the notices, the messages and the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QTimer, QUrl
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
from mdapp.app.actions import ActionHandlers
from mdapp.app.log import LOG_NAME, log_error
from mdapp.app.menus import MenuBarController
from mdapp.app.navigator import Navigator
from mdapp.app.page_stack import PageStack
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.message_card import MessageStack
from mdapp.app.widgets.notice import NoticeBar
from mdapp.ui.i18n import translators
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.input.activation_click import ActivationClickFilter
from mdapp.ui.input.keyboard import KeyFilter
from mdapp.ui.input.stray_press import AFTER_A_CLICK, BEFORE_A_CHOICE, BEFORE_A_PAGE
from mdapp.ui.style import theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.tabbing import cycle_focus, tab_stops_in

PIXMAP_CACHE_WINDOWS = 3  # the sky, a table and its pieces


class MainWindow(QMainWindow):
    def __init__(self, services: AppServices, language: str | None = None) -> None:
        """`language` overrides the setting, until the setting is changed."""
        super().__init__()
        self.services = services
        self._has_file_picker = self._may_lose_changes = False
        self._language_setting = services.settings.language
        self._appearance: theme.Appearance | None = None
        self._waiting_file: Path | None = None
        self.notice_bar, stack = NoticeBar(services.narrator), PageStack()
        pages = column(self.notice_bar, stack, spacing=0)
        pages.setStretch(1, 1)
        self.messages = MessageStack(self, container(pages))
        self.menus = MenuBarController(self, self.action_handlers)
        self.menus.in_use_changed.connect(self._on_activation_changed)
        self.central_layout = column(self.messages.area, spacing=0)
        self.central_layout.setStretch(0, 1)
        self.setCentralWidget(container(self.central_layout))
        stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAcceptDrops(True)
        placement.restore_geometry(self, services.settings.geometry)
        self._apply_theme()
        self._apply_language(language or self._language_setting)
        services.narrator.apply_settings()  # now, so that the first page is read too
        self.winId()  # makes the `QWindow`, which sees all input before any widget does
        handle = self.windowHandle()
        ActivationClickFilter(handle, services.away_state, services.press_filter, self._is_click_a_game_move)
        handle.installEventFilter(services.press_filter)
        self.key_filter = KeyFilter(handle)
        self.messages.changed.connect(self._on_messages_changed)
        self.messages.fronted.connect(services.narrator.announce)
        services.notices.posted.connect(self.notice_bar.set_message)
        services.preferences.changed.connect(self._on_settings_changed)
        services.preferences.save_failed.connect(self._on_settings_save_failed)
        if services.preferences.load_warning:
            self.notice_bar.set_message("settings", tr_phrase(services.preferences.load_warning))
        services.household_model.open_quickly()
        self.navigator = Navigator(services, stack)
        services.household_model.reloaded.connect(self._show_reloaded_household)
        self.navigator.navigated.connect(self._update_pause_and_menus)
        self.navigator.actions_changed.connect(self._refresh_menus)
        self.navigator.action_requested.connect(self.menus.run_action)
        self._update_pause_and_menus()

    @property
    def is_blocked(self) -> bool:
        """True while a message or the file picker waits for an answer."""
        return self._has_file_picker or bool(self.messages.cards)

    def open_game(self, path: Path) -> None:
        """Open a saved game, as soon as no question waits for an answer."""
        self._waiting_file = path
        self._open_waiting_file()

    def recover_from_error(self, error: BaseException) -> None:
        """Log an unexpected error, and offer to go on: on a rebuilt page, never on the page as it is."""
        log_error(error)
        words = translate(
            "Window", "Sorry, something went wrong. You'll find the details under Help > Open the Log."
        )
        if any(card.message.text() == words for card in self.messages.cards):
            return
        #: Goes back to the game after a pause.
        resume = PromptAction(translate("Window", "Continue"), self.navigator.rebuild)
        home = partial(self.navigator.navigate, routes.Home())
        dialogs.show_message(self, words, [resume], translate("Window", "Main menu"), home)
        self.services.press_filter.debounce(BEFORE_A_PAGE)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._has_file_picker = event.type() == QEvent.Type.WindowBlocked
            self._update_pause_and_menus()
            QTimer.singleShot(0, self, self._open_waiting_file)
        elif event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self._update_pause_and_menus()
            if self.isMinimized():
                self.services.narrator.silence()
        elif event.type() == QEvent.Type.ActivationChange:
            self._on_activation_changed()
        elif event.type() == QEvent.Type.UpdateRequest:  # Qt would paint once before a nested layout is done
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if cover := next(reversed(self.messages.cards), self.navigator.sheet):
            return cycle_focus(tab_stops_in(cover), forward)
        return cycle_focus([*self.navigator.page.tab_stops(), *tab_stops_in(self.notice_bar)], forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._apply_theme()
        pixels = self.width() * self.height() * self.devicePixelRatioF() ** 2
        QPixmapCache.setCacheLimit(round(PIXMAP_CACHE_WINDOWS * 4 * pixels / 1024))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.is_blocked and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.open_game(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        page = self.navigator.page
        if not page.can_leave():
            event.ignore()
            page.confirm_leaving(self.close)
            return
        if not (self._may_lose_changes or self.services.household_model.save_before_quitting()):
            event.ignore()
            self._confirm_losing_changes()
            return
        page.on_leave()
        self.services.preferences.update(geometry=placement.encode_geometry(self))
        self.services.close()

    def action_handlers(self) -> ActionHandlers:
        go, page = self.navigator.navigate, self.navigator.page
        handlers: dict[str, Callable[[], object]] = {
            **{action.name: partial(go, action.route) for action in self.menus.action_specs if action.route},
            "new": partial(go, routes.Setup(page.game) if page.game else routes.Home()),
            "open": partial(dialogs.show_open_dialog, self, self.services.preferences, self.open_game),
            "quit": self.close,
            "full_screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "mute": lambda: self.services.preferences.update(muted=not self.services.settings.muted),
            "log": self._open_log,
            **page.action_handlers(),
        }
        if self.messages.cards:
            return {name: handlers[name] for name in ("quit", "full_screen", "mute", "log")}
        if isinstance(self.navigator.top_sheet_route, routes.Pause):
            handlers["pause"] = partial(go, routes.Go.BACK)
        elif self.navigator.sheet:  # which has paused the game already
            handlers.pop("pause", None)
        return handlers

    def _confirm_losing_changes(self) -> None:
        def quit_anyway() -> None:
            self._may_lose_changes = True
            self.close()

        problem = self.services.household_model.store.problem
        words = translate("Window", "If you quit now, you'll lose the latest changes to players and stars.")
        offers = [
            PromptAction(translate("Journey", "Try again"), self.close),
            #: A button.
            PromptAction(translate("Window", "Quit anyway"), quit_anyway),
        ]
        cause = tr_phrase(problem) if problem else ""
        dialogs.show_message(self, f"{words}\n\n{cause}", offers, translate("Window", "Cancel"))

    def _show_reloaded_household(self) -> None:
        if self.navigator.page.shows_household and not self.is_blocked:
            self.navigator.rebuild()

    def _update_pause_and_menus(self) -> None:
        """Pause the page under a sheet or a dialog, and in a minimised window. Then refresh the menus."""
        is_covered = self.is_blocked or self.navigator.sheet is not None
        self.navigator.page.set_paused(is_covered or self.isMinimized())
        self._refresh_menus()
        focus, sheet = self.focusWidget(), self.navigator.sheet
        if not (focus and focus.isVisibleTo(self)):  # what had it before the cover has gone meanwhile
            (sheet if sheet and not sheet.isHidden() else self.navigator.page).setFocus()

    def _on_activation_changed(self) -> None:
        self.services.away_state.set_away(not self.isActiveWindow() or self.menus.is_in_use)
        is_left = self.isVisible() and not (self.isActiveWindow() or self.is_blocked or self.navigator.sheet)
        if is_left and self.navigator.page.is_timed_game:  # so that the clock waits for the players to say go
            self.menus.run_action("pause")

    def _is_click_a_game_move(self, point: QPoint) -> bool:
        return self.navigator.page.could_click_make_move(self.childAt(point))

    def _refresh_menus(self) -> None:
        checked = {"full_screen": self.isFullScreen(), "mute": self.services.settings.muted}
        self.menus.update_action_states(checked)

    def _on_messages_changed(self) -> None:
        self._update_pause_and_menus()
        # A press that was meant for the page must not answer a card, nor the other way round.
        self.services.press_filter.debounce(BEFORE_A_CHOICE if self.messages.cards else AFTER_A_CLICK)
        QTimer.singleShot(0, self, self._open_waiting_file)  # after the answer has been acted on

    def _open_waiting_file(self) -> None:
        if self._waiting_file and not self.is_blocked:
            path, self._waiting_file = self._waiting_file, None
            self.navigator.navigate(routes.Open(path))

    def _on_settings_changed(self) -> None:
        self._apply_theme()
        if self.services.settings.language != self._language_setting:
            self._language_setting = self.services.settings.language
            self._apply_language(self._language_setting)
            self.navigator.rebuild()
        self.services.narrator.apply_settings()
        self._refresh_menus()

    def _apply_theme(self) -> None:
        settings, scale = self.services.settings, placement.ui_scale_for(self.size())
        self.notice_bar.setMaximumHeight(self.height() // 3)
        appearance = theme.Appearance(
            scale, settings.text_scale, settings.high_contrast, settings.reduced_motion
        )
        if appearance != self._appearance:
            self._appearance = appearance
            theme.apply(self, appearance)
        self.menus.place_bar()

    def _apply_language(self, code: str | None) -> None:
        translators.install(code or translators.system_language())
        self.setFont(theme.text_font(""))  # which differs by language
        self.setWindowTitle(translate("Home", "Magic Dance"))
        self.menus.build_menus()

    def _open_log(self) -> None:
        path = self.services.folder / LOG_NAME
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            words = translate("Window", "The log couldn't be opened. You'll find it at {path}")
            dialogs.show_message(self, words.format(path=path))

    def _on_settings_save_failed(self, cause: str) -> None:
        words = translate("Window", "The settings couldn't be saved: {cause}.")
        self.notice_bar.set_message("settings", words.format(cause=cause))
