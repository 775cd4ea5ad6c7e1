"""All that a game's presenter sees of the session and the window."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from mdapp.core.events import Events, seen_by
from mdapp.core.match import MatchMetadata
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.seats import Seats
from mdapp.core.session import GameSession
from mdapp.ui.i18n.text import display_name
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.privacy import PrivacyController
from mdapp.ui.table.prompt import PromptAction

ViewT = TypeVar("ViewT")


class PresenterContext(QObject, Generic[ViewT]):
    """A presenter's way to read the game, prompt the players and make moves. It withholds the secrets."""

    prompt_changed = Signal()
    fast_forward_changed = Signal()
    escaped = Signal()  # with no choice to cancel
    discovered = Signal(str)  # the name of something that a player has brought about without moving

    def __init__(self, session: GameSession[ViewT], frame: TableFrame, privacy: PrivacyController) -> None:
        super().__init__(frame)
        self.frame, self.privacy, self.services = frame, privacy, frame.scene.services
        self.is_fast_forward = False  # animations are quick, and nobody waits for anybody
        self.is_guided = False  # the owl says what to do, so only a choice within a move has a sentence
        self.interludes: deque[Callable[[], Script]] = deque()  # to be played before the next turn
        self._session, self._match = session, session.match
        self._on_escape: Callable[[], object] | None = None
        frame.board.cancelled.connect(self._escape)
        # These mean what they do on the session, its match and the narrator.
        self.play, self.play_chance = session.play, session.play_chance
        self.reopen_turn, self.who_can_reopen_turn = session.reopen_turn, session.who_can_reopen_turn
        self.restart_turn, self.call_later = session.restart_turn, session.call_later
        self.is_human_controlled, self.update_metadata = session.is_human_controlled, session.update_metadata
        self.is_unaided = session.match.is_unaided
        self.add_listener: Callable[[SessionListener], None] = session.listeners.append
        self.stopwatch, self.announce = session.stopwatch, self.services.narrator.announce

    @property
    def view(self) -> ViewT:
        """What the whole table may see of the current position."""
        return self._match.view()

    @property
    def events(self) -> Events:
        """The events that have been shown, with the secrets of a person who has always played alone."""
        owners = [seat for seat in range(len(self.seats)) if self.owns_secrets(seat)]
        reader = owners[0] if owners and not self._match.has_onlookers else None
        return seen_by(reader, self._session.shown_events())

    @property
    def seats(self) -> Seats:
        return self._match.seats

    @property
    def credited_seats(self) -> Seats:
        return self._match.credited_seats

    @property
    def metadata(self) -> MatchMetadata:
        return self._match.metadata

    @property
    def winners(self) -> tuple[int, ...]:
        return self._match.winners

    @property
    def is_after_break(self) -> bool:
        """True if the game was resumed after a long break, and nobody has moved or been reminded yet."""
        return self._session.is_after_break

    @property
    def can_cancel(self) -> bool:
        return self._on_escape is not None

    @property
    def mover(self) -> str:
        """The name of the player to move."""
        return self.name(self._session.mover)

    def name(self, seat: int) -> str:
        """Return the name of a seat's player, ready to go into a sentence."""
        return display_name(self.seats[seat])

    def owns_secrets(self, seat: int) -> bool:
        """Return true if a person plays the seat and no computer ever has, so its secrets are theirs."""
        return self.is_human_controlled(seat) and self._match.holders_of(seat) == {None}

    def ask(
        self,
        sentence: str,
        spots: Sequence[Spot] = (),
        offers: Sequence[PromptAction] = (),
        *,
        cancel: Callable[[], object] | None = None,
        focus: Spot | None = None,
        is_told: bool = True,
        cue: Cue | None = None,
    ) -> None:
        """Prompt a player, with choices on the board and as buttons. Escape calls `cancel`."""
        self._on_escape = cancel
        if self.is_guided and not cancel and (is_told or offers):
            sentence, is_told, cue = "", False, None
        self.frame.show_prompt(sentence, spots, offers, focus, is_told=is_told, cue=cue)
        self.prompt_changed.emit()

    def show_status(self, sentence: str, spots: Sequence[Spot] = ()) -> None:
        """Show what is going on, with nothing to choose. It is not spoken, since the events are."""
        self.ask(sentence, spots, is_told=False)

    def show_caption(self, sentence: str) -> None:
        """Show words to go with an animation. A replay has its own."""
        if sentence and self._session.is_interactive:
            self.frame.prompt.set_content(sentence)

    def play_interlude(self, script: Callable[[], Script]) -> None:
        """Cut short what is being shown or asked, play this script, and then start the turn again."""
        self.interludes.append(script)
        if self._session.phase is TurnPhase.PRESENTING:
            self.frame.scene.animator.skip()
        else:
            self.restart_turn()

    def show_own_events(self, seat: int, show: Callable[[Events], Script]) -> None:
        """Play an interlude in which a person looks again at what their seat has seen, secrets included."""
        if self.is_human_controlled(seat):
            if not self.owns_secrets(seat):  # a computer whose secrets have been seen cannot count as beaten
                self._match.note_holder(seat)
                self._session.save()
            self.play_interlude(lambda: show(self._match.observation_for(seat).events))

    def set_fast_forward(self, is_on: bool) -> None:
        if is_on != self.is_fast_forward:
            self.is_fast_forward = is_on
            self.fast_forward_changed.emit()

    def end_break(self) -> None:
        """Record that the players have had their reminder. Saving dates the game afresh."""
        self._session.is_after_break = False
        self._session.save()

    def _escape(self) -> None:
        (self._on_escape or self.escaped.emit)()
