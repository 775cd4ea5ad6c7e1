"""What the screen reader and the voice say of a game."""

from mdapp.core.events import Event, seen_by
from mdapp.core.phases import SessionListener
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import AnyPresenter
from mdapp.ui.i18n.text import display_name
from mdapp.ui.speech.narrator import SpeechKind


class Announcer(SessionListener):
    """Speaks each event once it has been shown, and on request the last move or the scores."""

    def __init__(self, session: GameSession, presenter: AnyPresenter) -> None:
        self._match, self._table, self._presenter = session.match, presenter.table, presenter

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
        prompt = [owl_words, self._table.frame.prompt.sentence.text()]
        told = [each.text for each in move] + prompt
        aloud = [each.aloud for each in move if not owl_words] + (
            [] if self._table.privacy.is_active else prompt
        )
        self._table.announce(" ".join(filter(None, told)), " ".join(filter(None, aloud)), SpeechKind.ANSWER)

    def say_scores(self) -> None:
        """Speak the scores as the portraits show them."""
        cards = self._table.frame.portraits
        scores = (f"{display_name(card.seat)}: {card.standing.full_text}." for card in cards)
        self._table.announce(" ".join(scores), kind=SpeechKind.ANSWER)
