"""Lets the seats of a live game change hands, and a game that every person has left be skipped to its end."""

from PySide6.QtCore import QObject, QTimer

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import Phrase
from mdapp.core.seats import Seats, people_at
from mdapp.ui.i18n.text import translate

SKIP_MS = 20  # between two steps of a game that is being skipped


class SeatHandover(QObject):
    """Opens Who's playing? from a portrait or the pause menu, and carries out its answer."""

    def __init__(self, mode: Mode, warning: Phrase | None) -> None:
        super().__init__(mode)
        self._session, self._match, self._requested = mode.session, mode.match, mode.requested
        self._scene, self._warning = mode.controller.scene, warning
        hosts = self._match.rules.host_seats(self._match.state)
        self._on_offer = [seat for seat in range(len(self._match.seats)) if seat not in hosts]
        self._skipper = QTimer(self, interval=SKIP_MS)
        self._skipper.timeout.connect(self._skip_step)
        self._skip_button = mode.frame.add_tool(translate("Table", "Skip to the end"), self._skipper.start)
        mode.controller.changed.connect(self._update_skip_button)
        mode.frame.players.pressed.connect(self.open_sheet)
        mode.services.household_model.seats_chosen.connect(self._hand_over)
        self._update_skip_button()

    def open_sheet(self, seat: int | None = None) -> None:
        if not self._match.is_over:
            seats = tuple(self._match.seats[each] for each in self._on_offer)
            selected = self._on_offer.index(seat) if seat in self._on_offer else 0
            self._requested.emit(routes.WhoIsPlaying(seats, None, selected, warning=self._warning))

    def _hand_over(self, seats: Seats) -> None:
        table = list(self._match.seats)
        for seat, comer in zip(self._on_offer, seats, strict=True):
            first = self._match.seats_at(0)[seat]
            as_before = {"name": first.name, "rival": first.rival}  # for a computer who comes back
            table[seat] = comer.model_copy(update=as_before) if comer.bot and first.bot else comer
        self._scene.seats = tuple(table)  # now, for a curtain that falls before this move has been shown
        for seat, comer in enumerate(table):
            if comer != self._match.seats[seat]:
                self._session.hand_over(seat, comer)
        self._update_skip_button()

    @property
    def _can_skip(self) -> bool:
        return not (self._match.is_over or people_at(self._match.seats))

    def _update_skip_button(self) -> None:
        self._skip_button.setVisible(self._can_skip)

    def _skip_step(self) -> None:
        """End whatever is being shown or waited for. The last move of the game is shown in full."""
        session = self._session
        if session.is_paused or not self._can_skip:
            self._skipper.stop()
        elif session.phase is TurnPhase.AWAITING_GO:
            session.start_clock()
        elif session.phase is TurnPhase.OPEN_TO_LATE_MOVE:
            session.start_computer_turn()
        else:
            self._scene.services.narrator.skip()
            self._scene.animator.skip_with_holds()
