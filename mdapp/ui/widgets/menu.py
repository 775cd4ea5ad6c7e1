"""The menu that drops down from a button."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget


@contextmanager
def popup_menu(owner: QWidget, button: QWidget) -> Iterator[QMenu]:
    """Yield a menu to fill, and then open it under a button. `owner` must outlive what the choices do."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
    yield menu
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
