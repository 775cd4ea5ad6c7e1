"""Keeps the players' portraits up to date."""

from mdapp.core.events import Event
from mdapp.core.phases import SessionListener
from mdapp.core.session import GameSession
from mdapp.ui.cast.remarks import unsaid_lines
from mdapp.ui.contract.game_ui import AnyPresenter
from mdapp.ui.i18n.punctuation import labelled
from mdapp.ui.i18n.text import tr_phrase


class PortraitUpdater(SessionListener):
    """Keeps the players' scores and remarks in step with what has been shown, so they give nothing away."""

    def __init__(self, session: GameSession, presenter: AnyPresenter) -> None:
        self._session, self._match, self._presenter = session, session.match, presenter
        self._table, self._scene = presenter.table, presenter.table.frame.scene
        self._unspoken = ""
        self._scene.cast.remark_invited.connect(self._make_remark)

    def show_scores(self, seat: int | None) -> None:
        """Show the scores, with this seat marked as the one whose turn it is. Any reaction ends."""
        frame, seats = self._table.frame, self._match.seats
        frame.players.show_standings(seats, self._presenter.standings(self._session.shown_view()), seat)
        frame.prompt.set_current_seat(
            seats[seat] if seat is not None and self._session.is_interactive else None
        )
        self._scene.cast.calm_down(seat)
        self._unspoken = ""

    def on_event_shown(self, event: Event) -> None:
        """Speak a remark only now, after what it is about."""
        self._table.announce(self._unspoken)
        self._unspoken = ""

    def _make_remark(self) -> None:
        """Give a line to the first featured computer that has one left. The move's number picks it."""
        match, said = self._match, self._match.metadata.remarks
        is_new = match.unshown and self._session.is_interactive  # and not a turn that is shown again
        if not is_new or self._scene.animator.pace.is_skipping:
            return
        for seat, mood in self._scene.cast.featured.items():
            if not match.seats[seat].is_person and (lines := unsaid_lines(match.seats[seat], mood, said)):
                key, line = lines[len(match.history) % len(lines)]
                match.update_metadata(remarks=(*said, key))
                self._table.frame.players.show_remark(seat, tr_phrase(line))
                self._unspoken = labelled(self._table.name(seat), tr_phrase(line))
                return
