"""Analysis of a finished game of Waz Baraz: win chances, and a sentence for each move."""

import math
from random import Random
from statistics import fmean

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Level
from mdapp.games.waz.bots.evaluation import estimate_win_chances, round_price, team_win_chance
from mdapp.games.waz.bots.memory import ClueMemory, MemoryDuration, recall_clues
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.bots.simulation import GUESS_THRESHOLDS, RoundSimulation
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.circle import SPACES
from mdapp.games.waz.rules.state import RoundPhase, State, View

DEALT = phrase("Waz", "The cards are dealt.")
CHOSE = phrase("Waz", "{name} picks the secret witches.")
WAZ = phrase("Waz", "{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.")
NO_WAZ = phrase("Waz", "{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.")
NOTHING_NEW = phrase("Waz", "{name} plays the {card}, and learns nothing new.")
PASSED_START_AND_LOST = phrase("Waz", "{name} passes Start, so {master} wins!")
ASKED = phrase("Waz", "{name} asks in secret about witch {witch}.")
NOT_ASKED = phrase("Waz", "{name} skips the question.")
RIGHT = phrase("Waz", "{name} guesses right, and gets 5 points.")
WRONG = phrase("Waz", "{name} guesses wrong, so {master} gets 2 points.")
WRONG_FOR_TEAM = phrase("Waz", "The guess is wrong, so {master} gets 2 points.")
LAST_POINT_AGAINST_TEAM = phrase("Waz", "The card reaches Start, so {master} wins!")
NO_GUESS = phrase("Waz", "{name} doesn't guess.")
TOLD_YES = phrase("Waz", "{name} asks about witch {witch}. The answer is yes.")
TOLD_NO = phrase("Waz", "{name} asks about witch {witch}. The answer is no.")
RIGHT_FOR_TEAM = phrase("Waz", "{name} guesses right, and the team gets 5 points.")
RIGHT_BUT_EARLY = phrase("Waz", "{name} guesses right, but it's too early to win.")
WON_BY_WAZ = phrase("Waz", "{name} gets 1 point for a WAZ, and wins the game!")
LEFT_GUESS = phrase("Waz", "{name} has an idea, and lets the next player guess.")

_SIMULATIONS = 48  # for each position
_FORGOTTEN = 0.05  # the share of a round that a team with no notebook has left, even when it could know


def odds(match: Match[State, View]) -> list[float]:
    state = match.state
    view = state.view
    if view.team:
        chance = _team_chance(match)
        return [chance, 1 - chance]
    if view.phase in (RoundPhase.DEAL, RoundPhase.CHOOSE):
        needs = tuple(view.options.track - score for score in view.scores)
        return list(estimate_win_chances(needs, view.master, view.options.permanent_master))
    sets, rng = witch_sets(view.options.secrets), Random(0)
    memory, secret = _perfect_memory(match), sets.bit_of_set(state.secret_witches)
    rounds = [
        RoundSimulation(view, memory, secret, rng.choices(GUESS_THRESHOLDS, k=len(view.hands)))
        for _ in range(_SIMULATIONS)
    ]
    endings = [imagined.play_to_end(rng) for imagined in rounds]
    return [sum(column) for column in zip(*endings, strict=True)]


def describe(match: Match[State, View], index: int) -> Phrase:
    played = match.history[index]
    view = played.before.view
    name, master = match.seats[played.seat].name, match.seats[view.master].name
    ends_game = match.is_over and played is match.history[-1]
    match played.events:
        case (events.CardsDealt(), *_):
            return DEALT
        case (events.RoundBegan(), *_):
            return CHOSE.fill(name=name)
        case (events.CardPlayed(), *_) if ends_game:
            if played.seat in match.winners:
                return WON_BY_WAZ.fill(name=name)
            sentence = LAST_POINT_AGAINST_TEAM if view.team else PASSED_START_AND_LOST
            return sentence.fill(name=name, master=master)
        case (events.CardPlayed(card=card), events.ClueGiven(waz=waz), *_):
            before, count = _candidates_left(match, index), _candidates_left(match, index + 1)
            if count == before:
                return NOTHING_NEW.fill(name=name, card=card)
            return (WAZ if waz else NO_WAZ).fill(count, name=name, card=card)
        case (events.PrivateQuestionAsked(witch=witch), *_):
            return ASKED.fill(name=name, witch=witch)
        case (events.OpenAnswer(witch=witch, is_secret_witch=is_yes), *_):
            return (TOLD_YES if is_yes else TOLD_NO).fill(name=name, witch=witch)
        case (events.TurnEnded(idea=idea),) if idea:
            return LEFT_GUESS.fill(name=name)
        case (events.Guessed(), events.TeamScored(), *_):
            return RIGHT_FOR_TEAM.fill(name=name)
        case (events.Guessed(right=True), *rest) if events.ConeWaited(played.seat) in rest:
            return RIGHT_BUT_EARLY.fill(name=name)
        case (events.Guessed(right=False), *_) if view.team:
            return WRONG_FOR_TEAM.fill(master=master)
        case (events.Guessed(right=right), *_):
            return (RIGHT if right else WRONG).fill(name=name, master=master)
    return (NOT_ASKED if view.phase is RoundPhase.ASK else NO_GUESS).fill(name=name)


def _team_chance(match: Match[State, View]) -> float:
    """Return the team's chance, from what its rounds still to solve will cost. A person counts as medium."""
    view = match.view()
    levels = [match.seats[seat].bot or Level.MEDIUM for seat in view.team]
    price = fmean(round_price(view.options.secrets, level, len(levels)) for level in levels)
    rounds, need = (
        float(view.guesses_still_needed(view.team[0])),
        float(view.points_still_needed(view.master)),
    )
    if view.phase not in (RoundPhase.DEAL, RoundPhase.CHOOSE):
        count, total = _candidates_left(match, len(match.history)), witch_sets(view.options.secrets).full_mask
        rounds -= 1 - math.log(count, total.bit_count())
        need -= view.marker_at / SPACES if count > 1 else 0
    return team_win_chance(need, price * (rounds if view.options.notebook else max(rounds, _FORGOTTEN)))


def _candidates_left(match: Match[State, View], moves: int) -> int:
    """Return how many sets of witches fit the public clues after so many moves."""
    return _perfect_memory(match.fork(moves)).public_candidates.bit_count()


def _perfect_memory(match: Match[State, View]) -> ClueMemory:
    return recall_clues(tuple(match.events), witch_sets(match.view().options.secrets), MemoryDuration(), "")
