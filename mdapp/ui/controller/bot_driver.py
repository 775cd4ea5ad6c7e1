"""Asking a computer player what to do: for a seat of its own, or as a hint for a person."""

from collections.abc import Callable
from functools import partial

from mdapp.core.bots import Advice
from mdapp.core.match import Match
from mdapp.core.seats import Level
from mdapp.ui.services import Services


class BotDriver:
    def __init__(self, match: Match, services: Services) -> None:
        self._match, self._worker = match, services.worker
        self._seeds = [services.dice.getrandbits(64) for _ in match.seats]
        self.is_busy = False

    def consult(self, seat: int, level: Level, deliver: Callable[[Advice], None]) -> None:
        def answered(advice: Advice) -> None:
            self.is_busy = False
            deliver(advice)

        self.is_busy = True
        self._worker.ask(
            partial(self._match.game.advise, self._match.sight(seat), level, self._seeds[seat]), answered
        )

    def cancel(self) -> None:
        if self.is_busy:
            self.is_busy = False
            self._worker.cancel()
