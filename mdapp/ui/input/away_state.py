"""Whether the players can reach the table."""

from PySide6.QtCore import QObject, Signal


class AwayState(QObject):
    """Being away stops a game's clocks, and the click that ends it makes no move."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_away = False  # another window has the focus, or a menu is open

    def set_away(self, is_away: bool) -> None:
        if is_away != self.is_away:
            self.is_away = is_away
            self.changed.emit()
