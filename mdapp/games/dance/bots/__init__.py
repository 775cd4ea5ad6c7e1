"""The computer players of Magic Dance."""

from random import Random

from mdapp.core.bots import Advice, Sight
from mdapp.core.phrases import phrase
from mdapp.core.seats import Level
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.state import View

ANY_MOVE = phrase("Dance", "Why not try this one?")


def advise(sight: Sight[View], level: Level, seed: int) -> Advice:
    rng = Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    return Advice(rng.choice(legal_moves(sight.view)), ANY_MOVE)
