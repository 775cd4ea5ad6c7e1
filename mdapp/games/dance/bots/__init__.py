"""The computer players of Magic Dance."""

from random import Random

from mdapp.core.bots import Advice, Sight
from mdapp.core.seats import Level
from mdapp.games.dance.bots.memory import recall
from mdapp.games.dance.bots.player import STYLES, choose
from mdapp.games.dance.bots.reasons import ANY_MOVE, explain
from mdapp.games.dance.rules.choices import legal_moves, must_enter
from mdapp.games.dance.rules.moves import Enter
from mdapp.games.dance.rules.state import View


def advise(sight: Sight[View], level: Level, seed: int) -> Advice:
    view, rng = sight.view, Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    if level is Level.RANDOM:
        return Advice(rng.choice(legal_moves(view)), ANY_MOVE)
    style, due = STYLES[level], must_enter(view)
    beliefs = recall(sight, style.lapses, seed)
    move = Enter(colour=due[0]) if len(due) == 1 else choose(sight, beliefs, style, rng)
    return Advice(move, explain(view, {space: belief.colour for space, belief in beliefs.items()}, move))
