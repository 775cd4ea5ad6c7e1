"""The main window: which page is shown, and how it is dressed.

All but the home page is imported on first use, to keep the launch quick.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QRect, QSize, Qt, QUrl
from PySide6.QtGui import (
    QCloseEvent,
    QDesktopServices,
    QDragEnterEvent,
    QDropEvent,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QWidget

from mdapp.app import dialogs, extras, language
from mdapp.app.actions import Menus
from mdapp.app.deck import Deck
from mdapp.app.files import Files
from mdapp.app.log import LOG_NAME, log_error
from mdapp.app.notice import Notice
from mdapp.app.pages.home import HomePage
from mdapp.app.pages.page import Page
from mdapp.app.play import Play
from mdapp.core.game import Game
from mdapp.games.catalogue import GAMES
from mdapp.storage.library import Library
from mdapp.ui import theme
from mdapp.ui.keyboard import KeyFilter
from mdapp.ui.press_guard import AFTER_A_CLICK, BEFORE_A_PAGE
from mdapp.ui.prompt import Offer
from mdapp.ui.room import Room
from mdapp.ui.tabbing import stops_in, tab_among
from mdapp.ui.text import say, translate
from mdapp.ui.widgets import column, frame

if TYPE_CHECKING:
    from mdapp.app.night.host import Host
    from mdapp.app.pages.setup import NewGame

SMALLEST = QSize(440, 380)
USUAL = QSize(1280, 800)
FRAME = QSize(8, 40)  # about what a window manager adds; it tells the truth only once the window is shown
CRAMPED = 540  # a window with a shorter side takes the smallest zoom
SMALLEST_ZOOM = 0.75
ZOOMS = (0.875, 1, 1.125, 1.25, 1.5, 1.75, 2, 2.5)  # few, as each change restyles every widget


class Window(QMainWindow):
    def __init__(self, room: Room, folder: Path, language_code: str | None = None) -> None:
        """`language_code` holds until the setting is changed."""
        super().__init__()
        self.room = room
        self.folder = folder
        self.library = Library(folder, GAMES)
        self.deck, self.notice = Deck(), Notice()
        self.play, self.files, self.menus = Play(self), Files(self), Menus(self)
        self._blocked = False
        self._language_setting = room.settings.language
        self._dress: tuple[float, float, bool] | None = None
        self._speak(language_code or room.settings.language)
        self.setCentralWidget(frame(column(self.notice, self.deck, spacing=0), ""))
        self.deck.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(SMALLEST)
        self.setAcceptDrops(True)
        self._restore_geometry()
        self._follow_settings()
        self.winId()  # makes the `QWindow`, which sees all input before any widget does
        self.windowHandle().installEventFilter(room.presses)
        self.keys = KeyFilter(self.windowHandle())
        self.library.clear_old_drafts()
        self.deck.changed.connect(self.refresh)
        self.deck.changed.connect(partial(room.presses.await_quiet, AFTER_A_CLICK))
        room.preferences.changed.connect(self._follow_settings)
        room.preferences.failed.connect(self._settings_not_saved)
        if room.preferences.notice:
            self.notice.post("settings", say(room.preferences.notice))
        self.go_home()

    def show_on_screen(self) -> None:
        """Maximised where it would not fit, since only the window manager knows how large the frame is."""
        room = self.screen().availableGeometry()
        if (
            self.isMaximized()
            or self.isFullScreen()
            or self.size().boundedTo(room.size() - FRAME) == self.size()
        ):
            self.show()
            return
        smaller = QRect(room.topLeft(), self.size().boundedTo(room.size() - FRAME * 2))
        smaller.moveCenter(room.center())
        self.setGeometry(smaller)
        self.showMaximized()

    # Pages and sheets.

    def turn_to(self, page: QWidget) -> None:
        if self.play.sitting:
            self.play.sitting.table.set_paused(True)  # no secret may be in the picture that fades out
        fading = self.deck.grab() if self.isVisible() and not self.room.settings.reduced_motion else None
        self._leave_page()
        QPixmapCache.clear()  # each page has art of its own
        self.deck.turn_to(page, fading)

    def go_home(self) -> None:
        self.when_safe(self._show_home)

    def set_up(self, game: Game) -> None:
        self.when_safe(partial(self._show_setup, game))

    def new_game(self) -> None:
        if game := self.game():
            self.set_up(game)
        else:
            self.go_home()

    def game(self) -> Game | None:
        """The game that is being played or set up."""
        if self.play.sitting:
            return self.play.sitting.match.game
        return self.deck.page.game if isinstance(self.deck.page, Page) else None

    @cached_property
    def night(self) -> "Host":
        return extras.night_host(self)

    def show_night(self) -> None:
        self.when_safe(self.night.show)

    def show_rules(self, game: Game | None = None) -> None:
        from mdapp.app.sheets.rules import rules_sheet

        if game := game or self.game():
            self.deck.lay_over(rules_sheet(self.deck, game))

    def show_settings(self) -> None:
        from mdapp.app.sheets.settings import SettingsSheet

        self.deck.lay_over(SettingsSheet(self.deck, self.room))

    def show_keys(self) -> None:
        from mdapp.app.sheets.help import keys_sheet

        self.deck.lay_over(keys_sheet(self.deck, self.menus.actions.values()))

    def show_about(self) -> None:
        from mdapp.app.sheets.help import about_sheet

        self.deck.lay_over(about_sheet(self.deck))

    def open_log(self) -> None:
        path = self.folder / LOG_NAME
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            dialogs.tell(
                self, translate("Window", "No program opened the log. It is at {path}").format(path=path)
            )

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def toggle_mute(self) -> None:
        self.room.preferences.update(muted=not self.room.settings.muted)

    def refresh(self) -> None:
        """A table stands still under a sheet or a dialog, and in a minimised window."""
        paused = self._blocked or self.deck.sheet is not None or self.isMinimized()
        if self.play.sitting and self.play.sitting.table.paused != paused:
            self.play.sitting.table.set_paused(paused)
        self.play.refresh()

    # Trouble.

    def when_safe(self, leave: Callable[[], object]) -> None:
        """Leave the game on the table, but ask first if that would lose moves."""
        sitting = self.play.sitting
        if sitting is None or sitting.is_safe():
            leave()
            return

        def abandon() -> None:
            sitting.kept_elsewhere()
            leave()

        words = translate("Window", "The latest moves could not be saved: {cause}.").format(
            cause=sitting.trouble
        )
        offers = [
            Offer(
                translate("Window", "Save elsewhere…"),
                partial(self.files.export, sitting.match.game, sitting.record, abandon),
            ),
            Offer(translate("Window", "Leave without them"), abandon),
        ]
        dialogs.tell(self, words, offers, translate("Window", "Play on"))

    def recover(self, error: BaseException) -> None:
        """After an unexpected error: write the log, clear the table, and offer to go on."""
        log_error(error)
        if self._blocked:
            return
        words = translate(
            "Window", "Sorry, something went wrong in the app. The log in the Help menu has the details."
        )
        offers = []
        if sitting := self.play.sitting:
            offers.append(Offer(translate("Window", "Resume the game"), partial(self.play.reseat, sitting)))
        # Never back to the table as it is: the error may have left it stuck.
        dialog = dialogs.tell(self, words, offers, translate("Window", "Home"), self.go_home)
        dialog.windowHandle().installEventFilter(self.room.presses)
        self.room.presses.await_quiet(BEFORE_A_PAGE)

    # Qt's events.

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = event.type() == QEvent.Type.WindowBlocked
            self.refresh()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.refresh()
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        assert self.deck.page
        return tab_among([*stops_in(self.deck.page), *stops_in(self.notice)], forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.files.open(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.play.sitting and not self.play.sitting.is_safe():
            event.ignore()
            self.when_safe(self.close)
            return
        self._leave_page()
        self.room.preferences.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.room.close()

    def _leave_page(self) -> None:
        self.play.leave()
        if isinstance(self.deck.page, Page):
            self.deck.page.remember()

    def _show_home(self) -> None:
        page = HomePage(self.room, self.library.unfinished())
        page.chosen.connect(self.set_up)
        page.continued.connect(self.files.resume)
        self.turn_to(page)

    def _show_setup(self, game: Game) -> None:
        from mdapp.app.pages.setup import SetupPage

        self._leave_page()  # what was typed there is needed here
        page = SetupPage(self.room, game)
        page.back.connect(self.go_home)
        page.rules_wanted.connect(self.show_rules)
        page.lesson_wanted.connect(partial(extras.teach, self, game))
        page.started.connect(self._start)
        self.turn_to(page)

    def _start(self, new: "NewGame") -> None:
        self.play.start(new.match, by_lot=new.by_lot)

    def _restore_geometry(self) -> None:
        self.resize(USUAL)
        if stored := self.room.settings.geometry:
            # Qt moves a window whose screen has gone back onto one that is there.
            self.restoreGeometry(QByteArray.fromBase64(stored.encode()))

    def _follow_settings(self) -> None:
        self._dress_up()
        self.menus.refresh()
        if self.room.settings.language != self._language_setting:
            self._language_setting = self.room.settings.language
            self._speak(self._language_setting)
            self._show_again()

    def _dress_up(self) -> None:
        settings = self.room.settings
        short, long = sorted((self.width(), self.height()))
        fit = min(long / USUAL.width(), short / USUAL.height())
        fit = max(step for step in ZOOMS if step <= max(ZOOMS[0], fit + 0.06))
        fit = SMALLEST_ZOOM if short < CRAMPED else fit
        self.notice.setMaximumHeight(self.height() // 4)
        if (fit, settings.text_scale, settings.high_contrast) != self._dress:
            self._dress = (fit, settings.text_scale, settings.high_contrast)
            theme.apply(fit, settings.text_scale, high_contrast=settings.high_contrast)

    def _speak(self, code: str | None) -> None:
        language.speak(code or language.system_language())
        self.setWindowTitle(translate("Home", "Magic Dance"))
        self.menus.build()

    def _show_again(self) -> None:
        from mdapp.app.sheets.settings import SettingsSheet

        in_settings = isinstance(self.deck.sheet, SettingsSheet)
        if self.play.sitting:
            self.play.reseat(self.play.sitting)
        else:
            self.new_game()
        if in_settings:
            self.show_settings()

    def _settings_not_saved(self, cause: str) -> None:
        self.notice.post(
            "settings", translate("Window", "The settings could not be saved: {cause}.").format(cause=cause)
        )
