"""What the screen reader and the voice say of a game."""

from mdapp.core.events import Event, seen_by
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.seats import Seat
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import AnyPresenter
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import colour_name, display_name, own_colour_text, translate
from mdapp.ui.speech.cues import Cue
from mdapp.ui.speech.narrator import SpeechKind


class Announcer(SessionListener):
    """Speaks each event once it has been shown, and on request the last move or the scores."""

    def __init__(self, session: GameSession, presenter: AnyPresenter) -> None:
        self._session = session
        self._match, self._table, self._presenter = session.match, presenter.table, presenter
        self._greeted: set[Seat] = set()

    def on_phase_changed(self, phase: TurnPhase) -> None:
        """Greet each person on their first turn. In a lesson or a puzzle the owl does."""
        match = self._match
        if phase is TurnPhase.AWAITING_PERSON and len(match.seats) > 1 and not match.metadata.practice:
            self._greet(self._session.mover)

    def _greet(self, mover: int) -> None:
        seat = self._match.seats[mover]
        if seat in self._greeted:
            return
        if display_name(seat) != colour_name(seat.colour):
            self._table.announce(own_colour_text(seat))
        if seat.has_little_one or not self._greeted:
            lantern = translate("PageVoice", "Press the lantern for a hint.")
            hint = lantern if self._match.allows_hints(mover) else ""
            self._table.announce("", join_sentences(self._presenter.welcome(mover), hint))
        self._greeted.add(seat)

    def on_event_shown(self, event: Event) -> None:
        narration = self._presenter.narrate(event, is_repeat=False)
        self._table.announce(narration.text, narration.aloud)

    def say_again(self, owl_words: str = "") -> None:
        """Speak the last move that has been shown, and the prompt. The owl's words replace the move aloud."""
        shown = self._match.history[: -1 if self._match.unshown else None]
        moves = (
            [self._presenter.narrate(event, is_repeat=True) for event in seen_by(None, played.events)]
            for played in reversed(shown)
        )
        move = next((move for move in moves if any(each.text for each in move)), [])
        frame = self._table.frame
        sentence = frame.prompt.sentence.text()
        cue = frame.cue or Cue(sentence, sentence)
        prompt = [owl_words, "" if cue.later in cue.first else sentence, cue.first]
        told = join_sentences(*(each.text for each in move), owl_words, sentence)
        aloud = join_sentences(
            *(each.aloud for each in move if not owl_words),
            *([] if self._table.privacy.is_active else prompt),
        )
        self._table.announce(told, aloud, SpeechKind.ANSWER)

    def say_scores(self) -> None:
        """Speak the scores as the portraits show them."""
        cards = self._table.frame.portraits
        scores = (labelled(display_name(card.seat), card.standing.full_text) for card in cards)
        self._table.announce(join_sentences(*scores), kind=SpeechKind.ANSWER)
