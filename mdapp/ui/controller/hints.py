"""A hint on the table."""

from functools import partial

from mdapp.core.bots import Advice
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.schema import Move
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import AnyPresenter
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.arrow import HintArrow
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import SpotTarget


class Hints(SessionListener):
    """Names, explains and points at a hinted move, while the turn goes on as ever."""

    def __init__(self, session: GameSession, presenter: AnyPresenter) -> None:
        self.move: Move | None = None
        self.arrow = HintArrow(presenter.table.frame)
        self._session, self._table, self._presenter = session, presenter.table, presenter
        self._table.prompt_changed.connect(self._update_arrow)

    def show(self, advice: Advice) -> None:
        """Show a hint to the player who is to move, behind the curtain if others must not see it."""
        purpose = translate("Table", "A hint is ready.")
        if self._session.has_open_hints:
            self._reveal(advice)
        else:
            self._table.privacy.begin_private_mode(
                self._session.mover, purpose, partial(self._reveal, advice)
            )

    def clear(self) -> None:
        if self.move:
            self.move = None
            self.arrow.point_at_first([])

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self.clear()

    def _reveal(self, advice: Advice) -> None:
        """Put the hint into the prompt and on the board."""
        is_repeat, self.move = advice.move == self.move, advice.move
        if (
            not is_repeat or self._table.privacy.is_active
        ):  # a player who is following the hint keeps their place
            self._presenter.ask_for_move(self._table.view)
        self._table.frame.scene.clear_preview()
        done = PromptAction(translate("Curtain", "Done"), self._table.restart_turn)
        sentence = join_sentences(self._presenter.preview_hint(advice.move), tr_phrase(advice.reason))
        self._table.frame.reword_and_announce_prompt(
            sentence, [done] if self._table.privacy.is_active else []
        )

    def _update_arrow(self) -> None:
        if self.move:
            frame, targets = self._table.frame, self._presenter.hint_arrow_targets(self.move)
            is_in_front = frame.board.isAncestorOf(frame.window().focusWidget())
            frame.prompt.set_primary_action([each.name for each in targets if isinstance(each, SpotTarget)])
            self.arrow.point_at_first(targets, takes_focus=is_in_front)
