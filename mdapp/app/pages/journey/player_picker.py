"""The row of avatars that picks whose stars are shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import escape_tooltip
from mdapp.ui.widgets.layout import clear_layout
from mdapp.ui.widgets.tile import Tile

AVATAR_SIZE = 42


class PlayerPicker(QWidget):
    route_requested = Signal(object)  # a `routes.Request`
    player_selected = Signal()

    def __init__(self, services: AppServices) -> None:
        super().__init__()
        self._players, self._journey = services.household.players, JourneyController(services)
        self._row = FlowLayout(align=Align.AlignRight, spacing=2)
        self.setLayout(self._row)
        services.household_model.player_edited.connect(self._on_player_edited)
        self._rebuild_tiles()

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._select_player(after)

    def _select_player(self, seat: Seat) -> None:
        self._journey.select_player(seat)
        self._rebuild_tiles().setFocus()
        self.player_selected.emit()

    def _rebuild_tiles(self) -> Tile:
        """Rebuild the row of avatars, and return the selected player's tile."""
        clear_layout(self._row)
        players, player = self._players, self._journey.current_player
        selected = None
        for seat in players.active or [player]:
            avatar = avatar_widget(seat, AVATAR_SIZE)
            tile = self._add_tile(avatar, display_name(seat), partial(self._select_player, seat))
            tile.set_selected(seat.player_key == player.player_key)
            if tile.isChecked():
                selected = tile
        newcomer = partial(self.route_requested.emit, routes.EditPlayer(lineup.new_player_seat(players)))
        plus = Illustration.of("people/add", AVATAR_SIZE, AVATAR_SIZE)
        added = self._add_tile(plus, translate("Players", "New player"), newcomer)
        return selected or added

    def _add_tile(self, picture: QWidget, name: str, act: Callable[[], object]) -> Tile:
        tile = Tile(picture, act=act, role="bare")
        tile.setAccessibleName(name)
        tile.setToolTip(escape_tooltip(name))
        self._row.addWidget(tile)
        tile.show()  # at once, so that it can take the focus
        return tile
