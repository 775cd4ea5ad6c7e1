"""Lets the seats of a live game change hands."""

from functools import partial

from PySide6.QtCore import QObject

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.core.seats import Level, Seat
from mdapp.ui.i18n.text import computer_name


class SeatHandover(QObject):
    """Runs the menus of the panel's cards. A computer takes a seat at once; for a person, it asks who."""

    def __init__(self, mode: Mode, note: str) -> None:
        super().__init__(mode)
        self._session, self._match, self._requested = mode.session, mode.match, mode.requested
        for seat, card in enumerate(mode.panel.cards):
            card.avatar_clicked.connect(partial(card.show_level_menu, mode.services.preferences, note))
            card.menu_toggled.connect(mode.session.set_away)
            card.level_chosen.connect(partial(self._give_to_computer, seat))
            card.person_wanted.connect(partial(self._ask_who, seat))
        mode.services.household_model.player_picked.connect(self._give_to_player)

    def _give_to_computer(self, seat: int, level: Level) -> None:
        now, first = self._match.seats[seat], self._match.seats_at(0)[seat]
        # A host or a rival who comes back is called as before.
        name = next((each.name for each in (now, first) if each.bot), computer_name(now.colour))
        if level != now.bot:
            self._session.hand_over(seat, Seat(name=name, colour=now.colour, bot=level))

    def _ask_who(self, seat: int) -> None:
        self._requested.emit(routes.PickPlayer(self._match.seats[seat], self._match.seats))

    def _give_to_player(self, taken: Seat, player: Seat) -> None:
        colours = [seat.colour for seat in self._match.seats]
        self._session.hand_over(colours.index(taken.colour), player)
