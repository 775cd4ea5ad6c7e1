"""The row of faces that says whose stars these are."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets import company
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.widgets.basic import Illustration, clear, plain_tip
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import token

FACE = 42


class Travellers(QWidget):
    requested = Signal(object)  # a `routes.Request`
    chosen = Signal()

    def __init__(self, services: AppServices) -> None:
        super().__init__()
        self._people, self._journey = services.people, JourneyController(services)
        self._faces = FlowLayout(align=Align.AlignRight, spacing=2)
        self.setLayout(self._faces)
        self._people.edited.connect(self._edited)
        self._refresh()

    def _edited(self, _before: Seat, after: Seat) -> None:
        self._choose(after)

    def _choose(self, seat: Seat) -> None:
        self._journey.choose(seat)
        self._refresh().setFocus()
        self.chosen.emit()

    def _refresh(self) -> Tile:
        """Returns the traveller's."""
        clear(self._faces)
        household, traveller = self._people.household, self._journey.traveller
        seats = [member.seat for member in household.present] or [traveller]
        tiles = {
            seat.person: self._add(token(seat, FACE), name_of(seat), partial(self._choose, seat))
            for seat in seats
        }
        for person, tile in tiles.items():
            tile.show_chosen(person == traveller.person)
        newcomer = partial(self.requested.emit, routes.EditPlayer(company.newcomer(household)))
        added = self._add(
            Illustration.of("people/add", FACE, FACE), translate("Players", "New player"), newcomer
        )
        return tiles.get(traveller.person, added)

    def _add(self, picture: QWidget, name: str, act: Callable[[], object]) -> Tile:
        tile = Tile(picture, act=act, role="bare")
        tile.setAccessibleName(name)
        tile.setToolTip(plain_tip(name))
        self._faces.addWidget(tile)
        tile.show()  # at once, so that it can take the focus
        return tile
