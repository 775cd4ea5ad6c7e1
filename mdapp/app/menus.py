"""The menu bar, made of the declared actions."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import QMenu, QMenuBar

from mdapp.app.actions import Action, Commands, all_actions, menus
from mdapp.ui.i18n.text import say


class Menus(QObject):
    toggled = Signal()  # `is_in_use` may have changed

    def __init__(self, bar: QMenuBar, commands: Callable[[], Commands]) -> None:
        super().__init__(bar)
        self._opened: set[QObject] = set()
        self._bar, self._commands = bar, commands
        self.declared = all_actions()
        self.actions: dict[str, QAction] = {}
        bar.installEventFilter(self)

    @property
    def is_in_use(self) -> bool:
        """True while a menu is open, or the keys walk along the bar."""
        return bool(self._opened) or self._bar.hasFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.toggled.emit()
        return False

    def build(self) -> None:
        for old in self._bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        for action in self.actions.values():
            self._bar.window().removeAction(action)
        self._bar.clear()
        self.actions = {}
        self._opened.clear()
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
        self._opened.add(self.sender())
        self.toggled.emit()

    def _closing(self) -> None:
        self._opened.discard(self.sender())
        self.toggled.emit()

    def _add(self, menu: QMenu, declared: Action) -> None:
        action = self.actions[declared.name] = menu.addAction(say(declared.text))
        action.setShortcuts(declared.shortcuts)
        action.setMenuRole(declared.role)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self.run(declared.name))
        self._bar.window().addAction(action)  # so that its keys work while the bar is hidden
