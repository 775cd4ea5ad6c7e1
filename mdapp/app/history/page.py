"""The page that holds the list of games and the list of players."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from mdapp.app.history.careers import Careers
from mdapp.app.history.shelf import Shelf
from mdapp.app.pages.page import Page
from mdapp.ui.text import translate
from mdapp.ui.widgets import Button, column, zoom_of

if TYPE_CHECKING:
    from mdapp.app.window import Window


class HistoryPage(Page):
    dimming = 140

    def __init__(self, window: "Window") -> None:
        super().__init__(window.room)
        self.shelf, self.careers = Shelf(window), Careers(window.library)
        lists = QStackedWidget()
        tabs = [Button(translate("History", "Games")), Button(translate("History", "Players"))]
        group = QButtonGroup(self)
        for index, (tab, content) in enumerate(zip(tabs, (self.shelf, self.careers), strict=True)):
            tab.setCheckable(True)
            group.addButton(tab, index)
            lists.addWidget(content)
        tabs[0].setChecked(True)
        group.idClicked.connect(lists.setCurrentIndex)
        self._content = column(self.header(translate("History", "Players and history"), *tabs), lists)
        self.setLayout(self._content)
        self.setFocusProxy(tabs[0])
        self.back.connect(window.go_home)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(14, round((self.width() - 1180 * zoom_of(self)) / 2))
        self._content.setContentsMargins(side, 12, side, 12)
