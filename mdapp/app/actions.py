"""Every action of the window, declared once; the menus are lists of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from mdapp.app import extras
from mdapp.core.game import Game
from mdapp.games.catalogue import GAMES
from mdapp.ui.text import say, translate

if TYPE_CHECKING:
    from mdapp.app.window import Window

Standard = QKeySequence.StandardKey

# The system's own key comes first, since a menu shows only that.
KEYS: dict[str, tuple[Standard | str, ...]] = {
    "new": (Standard.New,),
    "open": (Standard.Open,),
    "save_as": (Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S"),
    "undo": (Standard.Undo,),
    "hint": ("Ctrl+I",),
    "pause": ("Ctrl+P", "Pause"),
    "night": ("Ctrl+G",),
    "history": ("Ctrl+L",),
    "home": ("Ctrl+Shift+H",),
    "quit": ("Ctrl+Q",),
    "full_screen": (Standard.FullScreen, "F11"),
    "mute": ("Ctrl+Shift+M",),
    "settings": ("Ctrl+,",),
    "rules": (Standard.HelpContents, "F1"),
    "keys": ("Ctrl+K",),
}
# These move to the application menu on macOS.
ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}
SEPARATOR = None


@dataclass(frozen=True)
class Action:
    name: str
    text: str
    act: Callable[[], object]
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None


def menus(window: "Window") -> dict[str, list[Action | None]]:
    play, files = window.play, window.files
    return {
        translate("Menus", "&Game"): [
            Action("new", translate("Menus", "&New Game"), window.new_game),
            Action("open", translate("Menus", "&Open…"), files.ask_to_open),
            Action("save_as", translate("Menus", "Save &As…"), files.ask_to_save, lambda: play.sitting),
            SEPARATOR,
            Action("undo", translate("Menus", "&Undo"), play.undo, play.can_undo),
            Action("hint", translate("Menus", "H&int"), play.hint, play.can_hint),
            Action("pause", translate("Menus", "&Pause"), play.toggle_pause, play.is_running),
            SEPARATOR,
            Action("night", translate("Menus", "&Game Night"), window.show_night),
            Action(
                "history", translate("Menus", "P&layers and History"), partial(extras.show_history, window)
            ),
            SEPARATOR,
            Action("home", translate("Menus", "&Home"), window.go_home),
            Action("quit", translate("Menus", "&Quit"), window.close),
        ],
        translate("Menus", "&View"): [
            Action(
                "full_screen",
                translate("Menus", "&Full Screen"),
                window.toggle_full_screen,
                checked=window.isFullScreen,
            ),
            Action(
                "mute",
                translate("Menus", "&Mute"),
                window.toggle_mute,
                checked=lambda: window.room.settings.muted,
            ),
            Action("settings", translate("Menus", "&Settings…"), window.show_settings),
        ],
        translate("Menus", "&Help"): [
            Action("rules", translate("Menus", "&Rules of This Game"), window.show_rules, window.game),
            *_for_each_game("rules", translate("Menus", "Rules of {game}"), window.show_rules),
            SEPARATOR,
            *_for_each_game("learn", translate("Menus", "Learn {game}"), partial(extras.teach, window)),
            SEPARATOR,
            Action("keys", translate("Menus", "&Keyboard"), window.show_keys),
            Action("log", translate("Menus", "Open the &Log"), window.open_log),
            Action("about", translate("Menus", "&About Magic Dance"), window.show_about),
        ],
    }


def _for_each_game(name: str, text: str, act: Callable[[Game], object]) -> list[Action]:
    return [
        Action(f"{name}_{key}", text.format(game=say(game.title)), partial(act, game))
        for key, game in GAMES.items()
    ]


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._declared: list[Action] = []
        self.actions: dict[str, QAction] = {}

    def build(self) -> None:
        bar = self._window.menuBar()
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
        keys = [QKeySequence(key) for key in KEYS.get(declared.name, ())]
        action.setShortcuts(
            [key for index, key in enumerate(keys) if not key.isEmpty() and key not in keys[:index]]
        )
        action.setMenuRole(ROLES.get(declared.name, QAction.MenuRole.NoRole))
        action.setCheckable(declared.checked is not None)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: declared.act())
        self._declared.append(declared)
        self.actions[declared.name] = action
