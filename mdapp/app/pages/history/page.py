"""The page that holds the list of games."""

from mdapp.app import routes
from mdapp.app.pages.history.shelf import Shelf
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import SkyPage
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.basic import Button, column, zoom_of


class HistoryPage(SkyPage):
    def __init__(self, services: AppServices, route: routes.History) -> None:
        super().__init__(services)
        self.shelf = Shelf(self, route.first)
        open_file = Button(translate("History", "Open a file…"), self.link(routes.Do("open")))
        self._content = column(self.header(translate("History", "Our games"), open_file), self.shelf)
        self.setLayout(self._content)
        self.setFocusProxy(open_file)

    @property
    def route(self) -> routes.History:
        return routes.History(self.shelf.first)

    def fit(self) -> None:
        side = max(14, round((self.width() - 1180 * zoom_of(self)) / 2))
        self._content.setContentsMargins(side, 12, side, 12)
