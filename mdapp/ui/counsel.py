"""Asking a computer player what to do: for a seat of its own, or as a hint for a person."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from mdapp.core.bots import Advice
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.ui.director import Gate, Script, Tween
from mdapp.ui.prompt import Offer
from mdapp.ui.text import say, translate

if TYPE_CHECKING:
    from mdapp.ui.table import Table


class Counsel:
    def __init__(self, table: "Table[Any, Any]") -> None:
        self._table = table
        self._seeds = [table.room.dice.getrandbits(64) for _ in table.match.seats]

    def think(self, seat: int, level: Level) -> None:
        """Play the seat's move once it is found, and no sooner than people can follow."""
        table, gate, moves = self._table, Gate(), list[Move]()

        def decided(advice: Advice) -> None:
            moves.append(advice.move)
            table.director.open(gate)

        def ponder() -> Script:
            yield Tween(table.thinking_seconds)
            if not moves:
                yield gate

        if given := table.given_move():
            moves.append(given)
        else:
            self._consult(seat, level, decided)
        table.director.play(ponder(), lambda: table.play(moves[0]))
        self.tell_thinking()

    def tell_thinking(self) -> None:
        table = self._table
        table.ask(
            translate("Table", "{name} is thinking…").format(name=table.mover), table.survey(table.view)
        )

    @property
    def can_hint(self) -> bool:
        table = self._table
        idle = table.awaits_person and not table.room.thinker.is_busy and not table.privacy.is_on
        return table.match.notes.hints and idle and not table.spectating and not table.match.chance(Random(0))

    def hint(self) -> None:
        if self.can_hint and (seat := self._table.match.to_move) is not None:
            self._consult(seat, Level.EXPERT, partial(self._offer_hint, seat))
            self._table.tell(translate("Table", "Looking for a good move…"))

    def _offer_hint(self, seat: int, advice: Advice) -> None:
        table = self._table

        def show() -> None:
            table.tell("")
            sentence = f"{table.point_out(advice.move)} {say(advice.reason)}"
            offers = [Offer(translate("Table", "Thank you"), table.restart_turn, primary=True)]
            table.ask(sentence, offers=offers, cancel=table.restart_turn)

        table.privacy.give_board(seat, translate("Table", "A hint is ready."), show)

    def _consult(self, seat: int, level: Level, deliver: Callable[[Advice], None]) -> None:
        match = self._table.match
        job = partial(match.game.advise, match.sight(seat), level, self._seeds[seat])
        self._table.room.thinker.ask(job, deliver)
