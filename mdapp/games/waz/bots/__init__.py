"""The computer players of Waz Baraz."""

from random import Random

from mdapp.core.bots import Advice, Observation
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.waz.bots.memory import recall_clues
from mdapp.games.waz.bots.players import PROFILES, choose_move, choose_plain_move
from mdapp.games.waz.bots.reasons import ANY_MOVE, CHOOSE, YOUR_GUESS, explain_move, explain_simply
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PickSecrets, PlayCard
from mdapp.games.waz.rules.state import RoundPhase, View

_RANDOM_GUESS_RATE = 0.1  # of a random player's turns; more would hand every game to the first Master


def advise(sight: Observation[View], level: Level, seed: int) -> Advice:
    view, rng = sight.view, Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    if view.phase is RoundPhase.CHOOSE:
        return Advice(PickSecrets(witches=_random_witch_set(view, rng)), CHOOSE)
    if level is Level.RANDOM:
        return Advice(_random_move(view, rng), ANY_MOVE)
    profile, sets, has_notebook = PROFILES[level], witch_sets(view.options.secrets), view.options.notebook
    memory_seed = f"{seed}/{sight.seat}"
    memory = recall_clues(sight.events, sets, profile.memory_duration, memory_seed, has_notebook=has_notebook)
    candidates = memory.candidates
    if view.phase is RoundPhase.ASK:
        witch = sets.most_informative_witch(candidates) if candidates.bit_count() > 1 else None
        move: Move = Ask(witch=witch)
    else:
        move = choose_plain_move(view, memory) if sight.is_open else choose_move(view, memory, profile, rng)
    if isinstance(move, Guess) and _leaves_guess_to_person(sight):
        return Advice(EndTurn(idea=move.witches), YOUR_GUESS)
    return Advice(move, (explain_simply if sight.is_open else explain_move)(view, candidates, move))


def _leaves_guess_to_person(sight: Observation[View]) -> bool:
    """Return whether a person of the team is next, and so can make a computer's guess at no extra price."""
    view, people = sight.view, sight.people
    return view.phase is RoundPhase.GUESS_OR_END and view.next_player in people and sight.seat not in people


def _random_witch_set(view: View, rng: Random) -> tuple[int, ...]:
    return tuple(sorted(rng.sample(WITCHES, view.options.secrets)))


def _random_move(view: View, rng: Random) -> Move:
    if view.phase is RoundPhase.ASK:
        return Ask(witch=rng.choice(WITCHES))
    if view.phase is RoundPhase.PLAY:
        return PlayCard(card=rng.choice(view.hands[view.turn]))
    return Guess(witches=_random_witch_set(view, rng)) if rng.random() < _RANDOM_GUESS_RATE else EndTurn()
