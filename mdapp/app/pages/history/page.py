"""The page that holds the list of games."""

from mdapp.app import routes
from mdapp.app.pages.history.game_list import SavedGameList
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.layout import column


class HistoryPage(BackdropPage):
    def __init__(self, services: AppServices, route: routes.History) -> None:
        super().__init__(services)
        self.game_list = SavedGameList(self, route.first)
        open_file = Button(translate("History", "Open a file…"), self.link(routes.RunAction("open")))
        header = self.build_header(translate("History", "Our games"), open_file)
        self._content = column(header, self.game_list)
        self.setLayout(self._content)
        self.setFocusProxy(open_file)

    @property
    def route(self) -> routes.History:
        return routes.History(self.game_list.first_index)

    def update_layout(self) -> None:
        side = max(14, round((self.width() - 1180 * theme.text_scale()) / 2))
        self._content.setContentsMargins(side, 12, side, 12)
