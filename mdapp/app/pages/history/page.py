"""The page that holds the list of games and the list of players."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from mdapp.app import routes
from mdapp.app.pages.history.careers import Careers
from mdapp.app.pages.history.shelf import Shelf
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import SkyPage
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.basic import Button, column, zoom_of


class HistoryPage(SkyPage):
    def __init__(self, services: AppServices, route: routes.History) -> None:
        super().__init__(services)
        self.shelf, self.careers = Shelf(self, route.first), Careers(services.library)
        self._lists = QStackedWidget()
        self.tabs = [Button(translate("History", "Games")), Button(translate("History", "Players"))]
        for index, (tab, content) in enumerate(zip(self.tabs, (self.shelf, self.careers), strict=True)):
            tab.setCheckable(True)
            tab.act = partial(self._turn_to, index)
            self._lists.addWidget(content)
        self._turn_to(route.tab)
        self._content = column(
            self.header(translate("History", "Players and history"), *self.tabs), self._lists
        )
        self.setLayout(self._content)
        self.setFocusProxy(self.tabs[0])

    @property
    def route(self) -> routes.History:
        return routes.History(self._lists.currentIndex(), self.shelf.first)

    def _turn_to(self, shown: int) -> None:
        self._lists.setCurrentIndex(shown)
        for index, tab in enumerate(self.tabs):
            tab.setChecked(index == shown)

    def fit(self) -> None:
        side = max(14, round((self.width() - 1180 * zoom_of(self)) / 2))
        self._content.setContentsMargins(side, 12, side, 12)
