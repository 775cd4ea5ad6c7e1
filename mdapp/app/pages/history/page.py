"""The page that holds the album of games."""

from mdapp.app import routes
from mdapp.app.pages.history.game_list import SavedGameList
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.layout import column


class HistoryPage(BackdropPage):
    def __init__(self, services: AppServices, route: routes.History) -> None:
        super().__init__(services)
        self.game_list = SavedGameList(self, route.first)
        open_file = RoundButton(
            "album/letter", translate("History", "Open a file…"), self.link(routes.RunAction("open"))
        )
        #: The title of the family's saved games.
        header = self.build_header(translate("History", "Our games"), self.game_list.pager, open_file)
        content = column(header, self.game_list, spacing=6, margin=self.MARGIN)
        content.setStretch(1, 1)
        self.setLayout(content)
        self.setFocusProxy(self.game_list)

    @property
    def route(self) -> routes.History:
        return routes.History(self.game_list.first_index)

    def on_leave(self) -> None:
        self.game_list.stop_loading()
