"""The home page: three boxes and Continue."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from mdapp.app import routes
from mdapp.app.pages.home.box import Box
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import SkyPage
from mdapp.games.catalogue import GAMES
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.widgets.basic import STRETCH, Button, Label, column, frame


class HomePage(SkyPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        unfinished = services.library.unfinished()
        self.boxes: dict[str, Box] = {}
        self.continues: dict[str, Button] = {}
        shelf = QGridLayout()
        shelf.setRowStretch(0, 100)
        shelf.setRowStretch(3, 1)
        shelf.setVerticalSpacing(6)
        shelf.setHorizontalSpacing(16)
        for index, game in enumerate(GAMES.values()):
            self.boxes[game.key] = Box(
                game, self.link(routes.Setup(game)), still=services.settings.reduced_motion
            )
            shelf.setColumnStretch(index, 1)
            shelf.addWidget(self.boxes[game.key], 0, index)
            shelf.addWidget(frame(column(Label(say(game.blurb), centred=True), margin=8)), 1, index)
            if latest := next((entry for entry in unfinished if entry.game == game.key), None):
                button = Button(translate("Home", "Continue"), self.link(routes.Open(latest.path)), "primary")
                button.setAccessibleName(translate("Home", "Continue {game}").format(game=say(game.title)))
                self.continues[game.key] = button
                shelf.addWidget(button, 2, index)
        banner = Label(translate("Home", "Magic Dance"), "banner", centred=True, wrap=False)
        motto = Label(translate("Home", "Three games for one table. Pick a box!"), "heading", centred=True)
        self._content = column(STRETCH, banner, motto, shelf, STRETCH, spacing=0)
        self._content.setStretch(3, 100)
        self.setLayout(self._content)
        self.setFocusProxy(
            self.continues[unfinished[0].game] if unfinished else next(iter(self.boxes.values()))
        )

    @property
    def route(self) -> routes.Home:
        return routes.Home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # there is no way back from here

    def dimming(self) -> int:
        """Large type reaches as far as the moon."""
        return 0 if self.services.settings.text_scale == 1 else 170

    def fit(self) -> None:
        # Margins in proportion, so that the boxes stay clear of the moon and the bonfire.
        spare = 1 / self.services.settings.text_scale**3
        side = max(self.width() * 0.08 * spare, (self.width() - self.height() * 1.4) / 2 * spare)
        self._content.setContentsMargins(
            round(side), round(self.height() * 0.04 * spare), round(side), round(self.height() * 0.05 * spare)
        )
