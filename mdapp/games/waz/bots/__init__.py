"""The computer players of Waz Baraz."""

from random import Random

from mdapp.core.bots import Advice, Sight
from mdapp.core.phrases import phrase
from mdapp.core.seats import Level
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.state import Phase, View

ANY_MOVE = phrase("Waz", "Why not try this one?")


def advise(sight: Sight[View], level: Level, seed: int) -> Advice:
    rng = Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    view = sight.view
    witches = tuple(sorted(rng.sample(WITCHES, view.options.secrets)))
    if view.phase is Phase.CHOOSE:
        return Advice(Choose(witches=witches), ANY_MOVE)
    if view.phase is Phase.ASK:
        return Advice(Ask(witch=rng.choice(WITCHES)), ANY_MOVE)
    if view.phase is Phase.PLAY:
        return Advice(Play(card=rng.choice(view.hands[sight.seat])), ANY_MOVE)
    return Advice(Guess(witches=witches) if rng.random() < 0.1 else End(), ANY_MOVE)
