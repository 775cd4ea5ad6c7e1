"""The computer players of Waz Baraz."""

from random import Random

from mdapp.core.bots import Advice, Sight
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.waz.bots.memory import recall
from mdapp.games.waz.bots.players import STYLES, choose
from mdapp.games.waz.bots.reasons import ANY_MOVE, CHOOSE, explain
from mdapp.games.waz.bots.sets import sets_of
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.state import Phase, View

_BLIND_GUESSES = 0.1  # of a random player's turns; more would hand every game to the first Master


def advise(sight: Sight[View], level: Level, seed: int) -> Advice:
    view, rng = sight.view, Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    if view.phase is Phase.CHOOSE:
        return Advice(Choose(witches=_any_set(view, rng)), CHOOSE)
    if level is Level.RANDOM:
        return Advice(_any_move(view, rng), ANY_MOVE)
    style, sets = STYLES[level], sets_of(view.options.secrets)
    memory = recall(
        sight.events, sets, style.span, f"{seed}/{sight.seat}", has_notebook=view.options.notebook
    )
    candidates = memory.candidates
    if view.phase is Phase.ASK:
        move: Move = Ask(witch=sets.most_telling_witch(candidates) if candidates.bit_count() > 1 else None)
    else:
        move = choose(view, memory, style, rng)
    return Advice(move, explain(view, candidates, move))


def _any_set(view: View, rng: Random) -> tuple[int, ...]:
    return tuple(sorted(rng.sample(WITCHES, view.options.secrets)))


def _any_move(view: View, rng: Random) -> Move:
    if view.phase is Phase.ASK:
        return Ask(witch=rng.choice(WITCHES))
    if view.phase is Phase.PLAY:
        return Play(card=rng.choice(view.hands[view.turn]))
    return Guess(witches=_any_set(view, rng)) if rng.random() < _BLIND_GUESSES else End()
