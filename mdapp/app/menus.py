"""The menu bar, made of the declared actions."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import QMenu, QMenuBar

from mdapp.app.actions import Action, Commands, all_actions, menus
from mdapp.ui.i18n.text import say


class Menus(QObject):
    toggled = Signal()  # a menu has opened or closed

    def __init__(self, bar: QMenuBar, commands: Callable[[], Commands]) -> None:
        super().__init__(bar)
        self.opened: set[QObject] = set()
        self._bar, self._commands = bar, commands
        self.declared = all_actions()
        self.actions: dict[str, QAction] = {}

    def build(self) -> None:
        for old in self._bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        for action in self.actions.values():
            self._bar.window().removeAction(action)
        self._bar.clear()
        self.actions = {}
        self.opened.clear()
        for title, groups in menus().items():
            menu = self._bar.addMenu(say(title))
            menu.aboutToShow.connect(self._opening)
            menu.aboutToHide.connect(self._closing)
            for group in groups:
                menu.addSeparator()  # Qt leaves out one that separates nothing
                for declared in group:
                    self._add(menu, declared)

    def run(self, name: str) -> None:
        self._commands().get(name, tuple)()

    def refresh(self, checked: Mapping[str, bool]) -> None:
        commands = self._commands()
        for name, action in self.actions.items():
            action.setEnabled(name in commands)
            action.setCheckable(name in checked)
            action.setChecked(checked.get(name, False))

    def _opening(self) -> None:
        self.opened.add(self.sender())
        self.toggled.emit()

    def _closing(self) -> None:
        self.opened.discard(self.sender())
        self.toggled.emit()

    def _add(self, menu: QMenu, declared: Action) -> None:
        action = self.actions[declared.name] = menu.addAction(say(declared.text))
        action.setShortcuts(declared.shortcuts)
        action.setMenuRole(declared.role)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self.run(declared.name))
        self._bar.window().addAction(action)  # so that its keys work while the bar is hidden
