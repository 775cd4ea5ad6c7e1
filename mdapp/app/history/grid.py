"""Cards in as many columns as fit."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.ui.widgets import STRETCH, clear, column, scrolling, zoom_of

CARD_WIDTH = 350


class Grid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: Sequence[QWidget] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self.setLayout(column(scrolling(column(self._grid, STRETCH, spacing=0))))

    def fill(self, cards: Sequence[QWidget]) -> None:
        clear(self._grid)
        self.cards = cards
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        columns = max(1, min(3, int(self.width() / (CARD_WIDTH * zoom_of(self)))))
        for index in range(3):
            self._grid.setColumnStretch(index, int(index < columns))
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, columns))
