"""The page that holds the list of games and the list of players."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from mdapp.app.history.careers import Careers
from mdapp.app.history.shelf import Shelf
from mdapp.app.pages.page import Page
from mdapp.ui.text import translate
from mdapp.ui.widgets import Button, column, zoom_of

if TYPE_CHECKING:
    from mdapp.app.window import Window


class HistoryPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window.room)
        self.shelf, self.careers = Shelf(window), Careers(window.library)
        self._lists = QStackedWidget()
        self.tabs = [Button(translate("History", "Games")), Button(translate("History", "Players"))]
        for index, (tab, content) in enumerate(zip(self.tabs, (self.shelf, self.careers), strict=True)):
            tab.setCheckable(True)
            tab.act = partial(self._turn_to, index)
            self._lists.addWidget(content)
        self._turn_to(0)
        self._content = column(
            self.header(translate("History", "Players and history"), *self.tabs), self._lists
        )
        self.setLayout(self._content)
        self.setFocusProxy(self.tabs[0])
        self.back.connect(window.go_home)

    def _turn_to(self, shown: int) -> None:
        self._lists.setCurrentIndex(shown)
        for index, tab in enumerate(self.tabs):
            tab.setChecked(index == shown)

    def fit(self) -> None:
        side = max(14, round((self.width() - 1180 * zoom_of(self)) / 2))
        self._content.setContentsMargins(side, 12, side, 12)
