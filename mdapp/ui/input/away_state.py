"""Whether another window or an open menu keeps the players from the game."""

from PySide6.QtCore import QObject, Signal


class AwayState(QObject):
    """Says whether the window is inactive or a menu is open. That stops a game's clocks.

    The click that ends it makes no move.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_away = False

    def set_away(self, is_away: bool) -> None:
        if is_away != self.is_away:
            self.is_away = is_away
            self.changed.emit()
