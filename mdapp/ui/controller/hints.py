"""A hint: the expert's move is named, explained and pointed at, while the turn goes on as ever."""

from functools import partial

from mdapp.core.bots import Advice
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.ui.contract.game_ui import ErasedPresenter
from mdapp.ui.controller.bot_driver import BotDriver
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.table.arrow import Arrow
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import OnBoard


class Hints:
    def __init__(
        self, table: PresenterContext[object], presenter: ErasedPresenter, bots: BotDriver, arrow: Arrow
    ) -> None:
        self.move: Move | None = None
        self._table, self._presenter, self._bots, self._arrow = table, presenter, bots, arrow
        table.asked.connect(self._point)

    def ask(self, seat: int) -> None:
        self._bots.consult(seat, Level.EXPERT, partial(self.give, seat))

    def drop(self) -> None:
        if self.move:
            self.move = None
            self._arrow.show_first([])

    def give(self, seat: int, advice: Advice) -> None:
        if not self._presenter.is_in_motion:
            purpose = translate("Table", "A hint is ready.")
            self._table.privacy.give_board(seat, purpose, partial(self._show, advice))

    def _show(self, advice: Advice) -> None:
        self.move = advice.move
        self._presenter.ask_for_move(self._table.view)
        done = Offer(translate("Curtain", "Done"), self._table.restart_turn)
        sentence = f"{self._presenter.preview_hint(advice.move)} {say(advice.reason)}"
        self._table.frame.reword(sentence, [done] if self._table.privacy.is_on else [])

    def _point(self) -> None:
        if self.move:
            is_in_front = self._table.frame.board.isAncestorOf(self._table.frame.window().focusWidget())
            way = self._presenter.targets_for(self.move)
            self._table.frame.prompt.lead_to([step.name for step in way if isinstance(step, OnBoard)])
            self._arrow.show_first(way, takes_focus=is_in_front)
