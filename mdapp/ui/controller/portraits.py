"""Keeps the players' portraits up to date."""

from random import getrandbits

from mdapp.core.events import Event
from mdapp.core.phases import SessionListener
from mdapp.core.session import GameSession
from mdapp.ui.cast.remarks import Remarks
from mdapp.ui.contract.game_ui import AnyPresenter


class PortraitUpdater(SessionListener):
    """Keeps the players' scores and reactions in step with what has been shown, so they give nothing away."""

    def __init__(self, session: GameSession, presenter: AnyPresenter) -> None:
        self._session, self._match, self._table, self._presenter = (
            session,
            session.match,
            presenter.table,
            presenter,
        )
        self._remarks = Remarks(getrandbits(32))

    def show_scores(self, seat: int | None) -> None:
        """Show the scores, with this seat marked as the one whose turn it is."""
        frame, seats = self._table.frame, self._match.seats
        frame.players.show_standings(seats, self._presenter.standings(self._session.shown_view()), seat)
        frame.prompt.set_current_seat(
            seats[seat] if seat is not None and self._session.is_interactive else None
        )

    def on_event_shown(self, event: Event) -> None:
        for seat, mood in self._presenter.narrate(event, is_repeat=False).moods.items():
            player = self._match.seats[seat]
            if not player.is_person and (words := self._remarks.next_for(player.colour, mood)):
                self._table.frame.players.show_remark(seat, words)
                self._table.announce(f"{self._table.name(seat)}: {words}")
