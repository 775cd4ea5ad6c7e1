"""A game's entry in the catalogue."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from mdapp.core.bots import Advice, Bot, Sight
from mdapp.core.phrases import Phrase
from mdapp.core.rules import Rules
from mdapp.core.seats import Level


@dataclass(frozen=True)
class Game:
    """Names a package whose `rules`, `bots` and `table` are each loaded when first needed."""

    key: str
    package: str
    title: Phrase
    blurb: Phrase
    fewest_players: int

    @property
    def rules(self) -> Rules[Any, Any, Any]:
        rules: Rules[Any, Any, Any] = import_module(f"{self.package}.rules").RULES
        return rules

    @property
    def bot(self) -> Bot:
        advise: Bot = import_module(f"{self.package}.bots").advise
        return advise

    def advise(self, sight: Sight[Any], level: Level, seed: int) -> Advice:
        """The bot's move. Sent to another process, this loads the bot there and not here."""
        return self.bot(sight, level, seed)
