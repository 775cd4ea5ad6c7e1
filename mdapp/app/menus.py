"""The menu bar, made of the declared actions. A Mac has its own; elsewhere it shows only on Alt."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from mdapp.app.actions import ActionHandlers, ActionSpec, action_groups_by_menu, all_actions
from mdapp.ui.i18n.text import tr_phrase


class MenuBarController(QObject):
    in_use_changed = Signal()  # `is_in_use` may have changed

    def __init__(self, window: QWidget, handlers: Callable[[], ActionHandlers]) -> None:
        super().__init__(window)
        self._opened: set[QObject] = set()
        self.bar, self._window, self._handlers = QMenuBar(window), window, handlers
        self.action_specs = all_actions()
        self.actions: dict[str, QAction] = {}
        self.bar.setAutoFillBackground(True)
        self.bar.installEventFilter(self)
        self.in_use_changed.connect(self.place_bar)

    @property
    def is_in_use(self) -> bool:
        """True while a menu is open, or the menu bar has the keyboard focus."""
        return bool(self._opened) or self.bar.hasFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the bar's focus, which a tap of Alt gives it, and its shortcuts, such as Alt+G."""
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.in_use_changed.emit()
        elif event.type() == QEvent.Type.Shortcut:
            self.place_bar(is_opening=True)  # before Qt works out where the menu goes
        return False

    def build_menus(self) -> None:
        for old in self.bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        for action in self.actions.values():
            action.setShortcuts([])  # the old menus live on until the event loop deletes them
        self.bar.clear()
        self.actions = {}
        self._opened.clear()
        for title, groups in action_groups_by_menu().items():
            menu = self.bar.addMenu(tr_phrase(title))
            menu.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
            menu.aboutToShow.connect(self._mark_menu_open)
            menu.aboutToHide.connect(self._mark_menu_closed)
            for group in groups:
                menu.addSeparator()  # Qt leaves out one that separates nothing
                for declared in group:
                    self._add_action(menu, declared)
        self.place_bar()

    def run_action(self, name: str) -> None:
        self._handlers().get(name, tuple)()

    def update_action_states(self, checked: Mapping[str, bool]) -> None:
        handlers = self._handlers()
        for name, action in self.actions.items():
            action.setEnabled(name in handlers)
            action.setCheckable(name in checked)
            action.setChecked(checked.get(name, False))

    def place_bar(self, *, is_opening: bool = False) -> None:
        """Lay the bar over the page, or just above the window: if it were hidden, it would not hear Alt."""
        if not self.bar.isNativeMenuBar():
            height = self.bar.sizeHint().height()
            self.bar.setGeometry(
                0, 0 if is_opening or self.is_in_use else -height, self._window.width(), height
            )
            self.bar.raise_()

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
