"""The sheet that asks who is to take a seat."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.layout import column

AVATAR_SIZE = 96


class PlayerPickerSheet(Sheet):
    """Offers the players who are not at the table, and a new one. The page hears of it by `player_picked`."""

    def __init__(self, page: QWidget, services: AppServices, route: routes.PickPlayer) -> None:
        self._model, self._seat, players = services.household_model, route.seat, services.household.players
        seated = [players.find_id(player) for seat in route.seats for player in seat.player_ids]
        waiting = [player for player in players.active if player not in seated]
        newcomer = routes.EditPlayer(lineup.new_player_seat(players), picker=route)
        self._tiles = [
            *(player_tile(player, partial(self._pick, player), AVATAR_SIZE) for player in waiting),
            new_player_tile(self.link(newcomer), AVATAR_SIZE),
        ]
        title = translate("Setup", "Who plays?")
        if route.seat:
            title = translate("Players", "Who plays instead of {name}?").format(name=display_name(route.seat))
        content = column(FlowLayout(*self._tiles, spacing=10), margin=6)
        width = 680 if len(self._tiles) <= 10 else 1100
        super().__init__(page, title, content, width, close=translate("Window", "Cancel"))
        self.primary_button.set_role("")

    def on_enter(self) -> None:
        super().on_enter()
        self._tiles[0].setFocus()

    def _pick(self, player: Seat) -> None:
        self._model.player_picked.emit(self._seat, player)  # first, while a table under the sheet is paused
        self.dismiss()
