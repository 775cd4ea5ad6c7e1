"""Waz Baraz looked back on, with the Master's witches showing."""

from random import Random

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.waz.bots.imagining import BOLDNESS, ImaginedRound
from mdapp.games.waz.bots.memory import Memory, Span, recall
from mdapp.games.waz.bots.sets import sets_of
from mdapp.games.waz.bots.standing import outlook
from mdapp.games.waz.rules.events import Answered, Asked, CardPlayed, Dealt, Guessed, Lapped, RoundBegan
from mdapp.games.waz.rules.state import Phase, State, View

DEALT = phrase("Waz", "The cards were dealt.")
CHOSE = phrase("Waz", "{name} chose the witches.")
WAZ = phrase("Waz", "{name} played the {card} and heard WAZ! Answers still possible: {count}.")
SILENCE = phrase("Waz", "{name} played the {card} and met silence. Answers still possible: {count}.")
NOTHING_NEW = phrase("Waz", "{name} played the {card} and learnt nothing new.")
LAST_LAP = phrase("Waz", "{name} completed a lap, and its point won {master} the game.")
ASKED = phrase("Waz", "{name} asked in private about witch {witch}.")
NOT_ASKED = phrase("Waz", "{name} asked no question.")
RIGHT = phrase("Waz", "{name} guessed right and scored 5 points.")
WRONG = phrase("Waz", "{name} guessed wrong, which gave {master} 2 points.")
NO_GUESS = phrase("Waz", "{name} did not risk a guess.")

_ROUNDS = 48  # imagined after each move


def odds(match: Match[State, View]) -> list[float]:
    state = match.state
    view = state.view
    if view.phase in (Phase.DEAL, Phase.CHOOSE):
        needs = tuple(view.options.track - score for score in view.scores)
        return list(outlook(needs, view.master, view.options.permanent_master))
    sets, rng = sets_of(view.options.secrets), Random(0)
    memory, secret = _memory(match), sets.only(state.chosen)
    rounds = [
        ImaginedRound(view, memory, secret, rng.choices(BOLDNESS, k=len(view.hands))) for _ in range(_ROUNDS)
    ]
    endings = [imagined.finish(whims=rng) for imagined in rounds]
    return [sum(column) for column in zip(*endings, strict=True)]


def describe(match: Match[State, View], index: int) -> Phrase:
    played = match.history[index]
    view = played.before.view
    name, master = match.seats[played.seat].name, match.seats[view.master].name
    match played.events:
        case (Dealt(), *_):
            return DEALT
        case (RoundBegan(), *_):
            return CHOSE.fill(name=name)
        case (CardPlayed(), _, Lapped(), *_) if match.is_over and played is match.history[-1]:
            return LAST_LAP.fill(name=name, master=master)
        case (CardPlayed(card=card), Answered(waz=waz), *_):
            before, count = _sets_left(match, index), _sets_left(match, index + 1)
            sentence = NOTHING_NEW if count == before else WAZ if waz else SILENCE
            return sentence.fill(name=name, card=card, count=count)
        case (Asked(witch=witch), *_):
            return ASKED.fill(name=name, witch=witch)
        case (Guessed(right=right), *_):
            return (RIGHT if right else WRONG).fill(name=name, master=master)
    return (NOT_ASKED if view.phase is Phase.ASK else NO_GUESS).fill(name=name)


def _sets_left(match: Match[State, View], moves: int) -> int:
    """How many sets fit what the whole table had heard after so many moves."""
    return _memory(match.fork(moves)).heard.bit_count()


def _memory(match: Match[State, View]) -> Memory:
    return recall(tuple(match.events), sets_of(match.view().options.secrets), Span(), "")
