"""Every action of the window, declared once; the menus are lists of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from mdapp.games.catalogue import GAMES
from mdapp.ui.text import say, translate

if TYPE_CHECKING:
    from mdapp.app.window import Window

Standard = QKeySequence.StandardKey


@dataclass(frozen=True)
class Action:
    name: str
    text: str
    act: Callable[[], object]
    keys: tuple[Standard | str, ...] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # its place in the application menu of macOS


SEPARATOR = None


def menus(window: "Window") -> dict[str, list[Action | None]]:
    play, files = window.play, window.files
    return {
        translate("Menus", "&Game"): [
            Action("new", translate("Menus", "&New Game"), window.new_game, (Standard.New,)),
            Action("open", translate("Menus", "&Open…"), files.ask_to_open, (Standard.Open,)),
            Action(
                "save_as",
                translate("Menus", "Save &As…"),
                files.ask_to_save,
                ("Ctrl+Shift+S", "Ctrl+S"),
                lambda: play.sitting,
            ),
            SEPARATOR,
            Action("undo", translate("Menus", "&Undo"), play.undo, (Standard.Undo,), play.can_undo),
            Action("hint", translate("Menus", "H&int"), play.hint, ("Ctrl+I",), play.can_hint),
            Action(
                "pause", translate("Menus", "&Pause"), play.toggle_pause, ("Ctrl+P", "Pause"), play.is_running
            ),
            SEPARATOR,
            Action("home", translate("Menus", "&Home"), window.go_home, ("Ctrl+Shift+H",)),
            Action(
                "quit", translate("Menus", "&Quit"), window.close, ("Ctrl+Q",), role=QAction.MenuRole.QuitRole
            ),
        ],
        translate("Menus", "&View"): [
            Action(
                "full_screen",
                translate("Menus", "&Full Screen"),
                window.toggle_full_screen,
                ("F11", Standard.FullScreen),
                checked=window.isFullScreen,
            ),
            Action(
                "mute",
                translate("Menus", "&Mute"),
                window.toggle_mute,
                ("Ctrl+Shift+M",),
                checked=lambda: window.room.settings.muted,
            ),
            Action(
                "settings",
                translate("Menus", "&Settings…"),
                window.show_settings,
                ("Ctrl+,",),
                role=QAction.MenuRole.PreferencesRole,
            ),
        ],
        translate("Menus", "&Help"): [
            Action(
                "rules", translate("Menus", "&Rules of This Game"), window.show_rules, ("F1",), window.game
            ),
            *(
                Action(
                    f"rules_{game.key}",
                    translate("Menus", "Rules of {game}").format(game=say(game.title)),
                    partial(window.show_rules, game),
                )
                for game in GAMES.values()
            ),
            SEPARATOR,
            Action("keys", translate("Menus", "&Keyboard"), window.show_keys, ("Ctrl+K",)),
            Action("log", translate("Menus", "Open the &Log"), window.open_log),
            Action(
                "about",
                translate("Menus", "&About Magic Dance"),
                window.show_about,
                role=QAction.MenuRole.AboutRole,
            ),
        ],
    }


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._declared: list[Action] = []
        self.actions: dict[str, QAction] = {}

    def build(self) -> None:
        bar = self._window.menuBar()
        for action in self.actions.values():
            self._window.removeAction(action)
        for old in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        bar.clear()
        self._declared, self.actions = [], {}
        for title, entries in menus(self._window).items():
            menu = bar.addMenu(title)
            for entry in entries:
                if entry is SEPARATOR:
                    menu.addSeparator()
                else:
                    self._add(menu, entry)
        self.refresh()

    def refresh(self) -> None:
        for declared in self._declared:
            self.actions[declared.name].setEnabled(bool(declared.enabled()))
            if declared.checked:
                self.actions[declared.name].setChecked(declared.checked())

    def _add(self, menu: QMenu, declared: Action) -> None:
        action = menu.addAction(declared.text)
        keys = [QKeySequence(key) for key in declared.keys]
        action.setShortcuts(
            [key for index, key in enumerate(keys) if not key.isEmpty() and key not in keys[:index]]
        )
        action.setMenuRole(declared.role)
        action.setCheckable(declared.checked is not None)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: declared.act())
        self._window.addAction(action)  # so that its keys work in full screen, with the menus hidden
        self._declared.append(declared)
        self.actions[declared.name] = action
