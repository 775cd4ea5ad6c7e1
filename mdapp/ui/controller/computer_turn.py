"""A computer's turn, at a pace that people can follow."""

from collections.abc import Callable
from random import Random

from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.ui.contract.game_ui import ErasedPresenter
from mdapp.ui.controller.bot_driver import BotDriver
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.press_guard import BEFORE_A_CHOICE
from mdapp.ui.scene.animator import Ease, Gate, Tween
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer

GRACE_SECONDS = 4  # for a person who may still act, whatever the speed of animations


class ComputerTurn:
    def __init__(
        self, match: Match, table: PresenterContext[object], presenter: ErasedPresenter, bots: BotDriver
    ) -> None:
        self.is_let_go = False  # people have had their time, until the next move
        self._match, self._table, self._presenter, self._bots = match, table, presenter, bots
        self._animator = table.frame.scene.animator

    def waits(self, seat: int, then: Callable[[], None]) -> bool:
        """True if it waits for a press, or for a person who may still act. `then` follows that."""
        match, table = self._match, self._table
        is_new_turn = match.history and match.history[-1].seat != seat
        if self.is_let_go or table.haste > 1 or not is_new_turn or seat in match.rules.hosts(match.state):
            return False
        offers, is_paced = self._presenter.out_of_turn_actions(), table.services.settings.computers_wait
        if not (offers or is_paced):
            return False

        def go() -> None:
            self.is_let_go = True
            self._animator.stop()
            then()

        sentence = translate("Table", "{name} is next.")
        if not is_paced:
            sentence = translate("Table", "{name} plays when the bar runs out. Anything to do first?")
        table.ask(
            sentence.format(name=table.mover),
            self._presenter.accessible_items(table.view),
            [*offers, Offer(translate("Table", "Go on"), go, primary=True)],
        )
        table.services.presses.await_quiet(BEFORE_A_CHOICE)
        if not is_paced:
            grace = Tween(
                GRACE_SECONDS * self._animator.pace.speed, table.frame.prompt.show_wait, Ease.Linear
            )
            self._animator.play(iter([table.frame.scene.heard_out(), grace]), go)
        return True

    def think(self, seat: int, level: Level, given: Move | None) -> None:
        """Play the seat's move once it is found, and no sooner than people can follow."""
        found, moves = Gate(), list[Move]()

        def decide(move: Move) -> None:
            moves.append(move)
            self._animator.open(found)

        pause = Tween(self._presenter.thinking_seconds)
        self._animator.play(
            iter([self._table.frame.scene.heard_out(), pause, found]), lambda: self._table.play(moves[0])
        )
        if given:
            decide(given)
        else:
            self._bots.consult(seat, level, lambda advice: decide(advice.move))

    def latest(self) -> range:
        """The indices of the turn that a computer has just made, if nobody has done more than roll since."""
        history = self._match.history
        if history and self._match.rules.chance(history[-1].before, Random(0)):
            history = history[:-1]
        for index in reversed(range(len(history))):
            played = history[index]
            if played.seat != history[-1].seat or self._match.seats[played.seat].is_person:
                break
            if self._presenter.opens_turn(played.move):
                return range(index, len(history))
        return range(0)
