"""The menu bar, made of the declared actions."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import QMenu, QMenuBar

from mdapp.app.actions import ActionHandlers, ActionSpec, action_groups_by_menu, all_actions
from mdapp.ui.i18n.text import tr_phrase


class MenuBarController(QObject):
    in_use_changed = Signal()  # `is_in_use` may have changed

    def __init__(self, bar: QMenuBar, handlers: Callable[[], ActionHandlers]) -> None:
        super().__init__(bar)
        self._opened: set[QObject] = set()
        self._bar, self._handlers = bar, handlers
        self.action_specs = all_actions()
        self.actions: dict[str, QAction] = {}
        bar.installEventFilter(self)

    @property
    def is_in_use(self) -> bool:
        """True while a menu is open, or the menu bar has the keyboard focus."""
        return bool(self._opened) or self._bar.hasFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Signal that the menu bar has gained or lost the focus."""
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.in_use_changed.emit()
        return False

    def build_menus(self) -> None:
        for old in self._bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        for action in self.actions.values():
            self._bar.window().removeAction(action)
        self._bar.clear()
        self.actions = {}
        self._opened.clear()
        for title, groups in action_groups_by_menu().items():
            menu = self._bar.addMenu(tr_phrase(title))
            menu.aboutToShow.connect(self._mark_menu_open)
            menu.aboutToHide.connect(self._mark_menu_closed)
            for group in groups:
                menu.addSeparator()  # Qt leaves out one that separates nothing
                for declared in group:
                    self._add_action(menu, declared)

    def run_action(self, name: str) -> None:
        self._handlers().get(name, tuple)()

    def update_action_states(self, checked: Mapping[str, bool]) -> None:
        handlers = self._handlers()
        for name, action in self.actions.items():
            action.setEnabled(name in handlers)
            action.setCheckable(name in checked)
            action.setChecked(checked.get(name, False))

    def _mark_menu_open(self) -> None:
        self._opened.add(self.sender())
        self.in_use_changed.emit()

    def _mark_menu_closed(self) -> None:
        self._opened.discard(self.sender())
        self.in_use_changed.emit()

    def _add_action(self, menu: QMenu, declared: ActionSpec) -> None:
        action = self.actions[declared.name] = menu.addAction(tr_phrase(declared.text))
        action.setShortcuts(declared.key_sequences)
        action.setMenuRole(declared.role)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self.run_action(declared.name))
        self._bar.window().addAction(action)  # so that its keys work while the bar is hidden
