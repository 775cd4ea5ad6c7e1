"""Lays out cards in as many columns as fit."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.ui.style import theme
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.overlay import centred_layout
from mdapp.ui.widgets.panel import Card, container
from mdapp.ui.widgets.scroll import ScrollArea

CARD_WIDTH = 350


class CardGrid(QWidget):
    def __init__(self, when_empty: str, button: QWidget) -> None:
        super().__init__()
        self.cards: Sequence[QWidget] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._area = ScrollArea(column(self._grid, STRETCH, spacing=0))
        owl = row(STRETCH, Illustration.of("home/history", 130, 130), STRETCH)
        words = Label(when_empty, "sentence", centred=True)
        apology = Card(column(owl, words, row(STRETCH, button, STRETCH), margin=24), 460)
        self._empty = container(centred_layout(apology))
        self.setLayout(column(self._area, self._empty))
        self._empty.hide()

    def set_cards(self, cards: Sequence[QWidget]) -> None:
        clear_layout(self._grid)
        self.cards = cards
        self._area.setVisible(bool(cards))
        self._empty.setVisible(not cards)
        self._update_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_columns()

    def _update_columns(self) -> None:
        columns = max(1, min(3, int(self.width() / (CARD_WIDTH * theme.text_scale()))))
        for index in range(3):
            self._grid.setColumnStretch(index, int(index < columns))
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, columns))
