"""Two ways to choose a card and the moment to guess: by rule of thumb, and by looking ahead."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.waz.bots.memory import ClueMemory, MemoryDuration
from mdapp.games.waz.bots.sets import split_imbalance, witch_sets
from mdapp.games.waz.bots.simulation import GUESS_THRESHOLDS, RoundSimulation, TeamRoundSimulation
from mdapp.games.waz.rules.circle import SPACES
from mdapp.games.waz.rules.moves import EndTurn, Guess, PlayCard
from mdapp.games.waz.rules.state import RoundPhase, View

_MAX_SEARCH_CANDIDATES = 30  # with more, looking ahead finds nothing better than halving them
_SIMULATIONS = 60  # for each move
_OWN_GUESS_THRESHOLD = 4
# The chance of winning that the most informative card is worth, other things being equal.
_INFORMATION_BONUS = 0.002
# The chance that a guess must gain if, being wrong, it would end everybody's game.
_RISKY_GUESS_PENALTY = 0.01


@dataclass(frozen=True)
class BotProfile:
    """The tuning of one computer level. `noise` is its error in judging how informative a card is. It guesses
    at `guess_threshold` candidates, plus one for every `patience` turns that the round has lasted. In a team
    nobody can steal the guess, so it waits to be sure, but for one candidate every `team_patience` turns.
    """

    memory_duration: MemoryDuration
    noise: float
    guess_threshold: int
    patience: int
    team_patience: int
    looks_ahead: bool = False
    seeks_questions: bool = False  # in a team, it counts the question on Start as part of a card's worth

    def most_candidates_to_guess(self, view: View, turns: int) -> int:
        if view.team:
            return 1 + turns // self.team_patience
        return self.guess_threshold + turns // self.patience


PROFILES = {
    Level.EASY: BotProfile(MemoryDuration(2, 4), noise=0.6, guess_threshold=4, patience=2, team_patience=6),
    Level.MEDIUM: BotProfile(MemoryDuration(4, 7), noise=0.3, guess_threshold=2, patience=5, team_patience=9),
    Level.HARD: BotProfile(
        MemoryDuration(8, 30),
        noise=0.05,
        guess_threshold=5,
        patience=8,
        team_patience=9,
        seeks_questions=True,
    ),
    Level.EXPERT: BotProfile(
        MemoryDuration(), noise=0, guess_threshold=5, patience=10, team_patience=12, looks_ahead=True
    ),
}


def choose_move(view: View, memory: ClueMemory, profile: BotProfile, rng: Random) -> Move:
    """Choose a computer player's move: a card, a guess or the end of the turn."""
    count = memory.candidates.bit_count()
    guess = Guess(witches=rng.choice(witch_sets(view.options.secrets).sets_in_mask(memory.candidates)))
    if view.team and view.is_last_chance:
        return guess
    if profile.looks_ahead and is_worth_simulating(view, count):
        return _best_move_by_simulation(view, memory, guess, rng)
    if view.can_guess and count == 1:
        return guess
    if view.phase is not RoundPhase.PLAY:
        threshold = profile.most_candidates_to_guess(view, memory.turns)
        return guess if count <= threshold and not view.is_wrong_guess_fatal else EndTurn()
    if profile.looks_ahead or (view.team and profile.seeks_questions):
        return PlayCard(card=_cards_by_information(view, memory)[0])
    cards = _distinct_cards_in_hand(view)
    card = min(cards, key=lambda card: _card_imbalance(view, memory, card) + rng.gauss(0, profile.noise))
    return PlayCard(card=card)


def choose_plain_move(view: View, memory: ClueMemory) -> Move:
    """Choose a move that a child can follow: a guess that is sure, or else the card that tells most."""
    if view.is_last_chance or (view.can_guess and memory.candidates.bit_count() == 1):
        return Guess(witches=witch_sets(view.options.secrets).sets_in_mask(memory.candidates)[0])
    if view.phase is RoundPhase.PLAY:
        return PlayCard(card=min(_cards_by_information(view, memory), key=view.is_card_fatal))
    return EndTurn()


def is_worth_simulating(view: View, candidate_count: int) -> bool:
    return candidate_count <= _MAX_SEARCH_CANDIDATES or view.is_wrong_guess_fatal


def _distinct_cards_in_hand(view: View) -> list[int]:
    """Return the different cards in the hand. A team-mate keeps back any that would lose the game."""
    cards = sorted(set(view.hands[view.turn]))
    return [card for card in cards if not (view.team and view.is_card_fatal(card))] or cards


def _cards_by_information(view: View, memory: ClueMemory) -> list[int]:
    """Return the cards worth playing, most informative first.

    A card is left out if it passes Start only to ask what one that lands on Start would.
    """
    sets, at, cards = witch_sets(view.options.secrets), view.marker_at, _distinct_cards_in_hand(view)
    if (exact := SPACES - at) in cards:
        waz = {card: memory.candidates & sets.waz_masks[at][card] for card in cards}
        cards = [card for card in cards if card <= exact or waz[card] != waz[exact]]
    return sorted(cards, key=lambda card: -sets.card_information(memory.candidates, at, card))


def _card_imbalance(view: View, memory: ClueMemory, card: int) -> float:
    """Return 0 for a card that halves the candidates, up to 1 for one whose clue is already known."""
    yes = witch_sets(view.options.secrets).waz_masks[view.marker_at][card]
    return split_imbalance(memory.candidates, yes) / memory.candidates.bit_count()


def _best_move_by_simulation(view: View, memory: ClueMemory, guess: Guess, rng: Random) -> Move:
    """Return the move most likely to win."""
    if view.can_guess and memory.candidates.bit_count() == 1:
        return guess
    moves: list[Move] = [EndTurn()]
    if view.phase is RoundPhase.PLAY:
        moves = [PlayCard(card=card) for card in _cards_by_information(view, memory)]
    return max([*moves, guess] if view.can_guess else moves, key=simulated_worth(view, memory, rng))


def simulated_worth(view: View, memory: ClueMemory, rng: Random) -> Callable[[Move], float]:
    """Return a function that gives a move's chance to win, always with the same secret witches and rivals."""
    sets = witch_sets(view.options.secrets)
    secrets = [sets.bit_of_set(witches) for witches in sets.sets_in_mask(memory.candidates)]
    secrets = secrets * (_SIMULATIONS // len(secrets)) or rng.sample(secrets, _SIMULATIONS)
    seats = range(len(view.hands))
    simulation = TeamRoundSimulation if view.team else RoundSimulation
    thresholds = [[_imagined_threshold(view, seat, rng) for seat in seats] for _ in secrets]

    def worth(move: Move) -> float:
        rounds = (simulation(view, memory, *case) for case in zip(secrets, thresholds, strict=True))
        chance = sum(_win_chances_after_move(move, each)[view.turn] for each in rounds) / len(secrets)
        if isinstance(move, PlayCard):
            information = sets.card_information(memory.candidates, view.marker_at, move.card)
            chance *= 1 + _INFORMATION_BONUS * information
        if isinstance(move, Guess) and view.is_wrong_guess_fatal:
            chance -= _RISKY_GUESS_PENALTY
        return round(chance, 9)

    return worth


def _imagined_threshold(view: View, seat: int, rng: Random) -> int:
    """Return at how few candidates a seat guesses in a simulation."""
    if view.team:
        return 1
    return _OWN_GUESS_THRESHOLD if seat == view.turn else rng.choice(GUESS_THRESHOLDS)


def _win_chances_after_move(move: Move, imagined: RoundSimulation) -> list[float]:
    match move:
        case PlayCard():
            imagined.play_card(move.card)
        case Guess():
            imagined.simulate_guess()
        case EndTurn():
            imagined.end_turn()
    return imagined.play_to_end()
