"""A hint on the table."""

from functools import partial

from mdapp.core.bots import Advice
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.schema import Move
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import ErasedPresenter
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.table.arrow import Arrow
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import OnBoard


class Hints(SessionListener):
    """Names, explains and points at a hinted move, while the turn goes on as ever."""

    def __init__(
        self, session: GameSession, table: PresenterContext[object], presenter: ErasedPresenter
    ) -> None:
        self.move: Move | None = None
        self.arrow = Arrow(table.frame)
        self._session, self._table, self._presenter = session, table, presenter
        table.prompt_changed.connect(self._update_arrow)

    def show(self, advice: Advice) -> None:
        """Show a hint to the player who is to move, behind the curtain if others must not see it."""
        purpose = translate("Table", "A hint is ready.")
        self._table.privacy.give_board(self._session.mover, purpose, partial(self._reveal, advice))

    def clear(self) -> None:
        if self.move:
            self.move = None
            self.arrow.show_first([])

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self.clear()

    def _reveal(self, advice: Advice) -> None:
        """Put the hint into the prompt and on the board."""
        self.move = advice.move
        self._presenter.ask_for_move(self._table.view)
        done = Offer(translate("Curtain", "Done"), self._table.restart_turn)
        sentence = f"{self._presenter.preview_hint(advice.move)} {say(advice.reason)}"
        self._table.frame.reword(sentence, [done] if self._table.privacy.is_on else [])

    def _update_arrow(self) -> None:
        if self.move:
            frame, targets = self._table.frame, self._presenter.targets_for(self.move)
            is_in_front = frame.board.isAncestorOf(frame.window().focusWidget())
            frame.prompt.lead_to([each.name for each in targets if isinstance(each, OnBoard)])
            self.arrow.show_first(targets, takes_focus=is_in_front)
