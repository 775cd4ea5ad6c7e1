"""The voice that reads to a little one."""

from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.session import GameSession
from mdapp.ui.speech.narrator import Narrator


class LittleOneVoice(SessionListener):
    """Turns the voice on for a little one's turns, until the last of their move has been shown."""

    def __init__(self, session: GameSession, narrator: Narrator) -> None:
        self._session, self._match, self._narrator = session, session.match, narrator

    def on_phase_changed(self, phase: TurnPhase) -> None:
        match = self._match
        is_playing = self._session.is_interactive and phase is not TurnPhase.CLOSED
        seats = [at for at, seat in enumerate(match.seats) if is_playing and seat.has_little_one]
        mover = match.history[-1].seat if match.unshown else match.to_move
        self._narrator.set_little_one(is_seated=bool(seats), is_listening=mover in (*seats, None))
