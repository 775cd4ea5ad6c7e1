"""Analysis of a finished game of Magic Dance: win chances, and a sentence for each move."""

from dataclasses import replace
from statistics import fmean

import numpy as np

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour, Level
from mdapp.games.dance.bots.evaluation import fitted_weights, softmax
from mdapp.games.dance.bots.positions import simulator_for
from mdapp.games.dance.bots.search import expected_win_chances, play_best_moves
from mdapp.games.dance.bots.team import team_win_chance
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.state import State, View

ROLLED = phrase("Dance", "{name} rolls {die}.")
ENTERED = phrase("Dance", "{name} brings a witch in.")
MOVED = phrase("Dance", "{name} moves a witch.")
WENT_PAST = phrase("Dance", "A witch goes past her cliff.")
SHOVED = phrase("Dance", "{name} shoves a witch back.")
CAME_HOME = phrase("Dance", "{name} gets a witch home!")
TOOK_OFF_TO_WIN = phrase("Dance", "{name} gets the last witch home, and wins!")
TOOK_OFF_WRONG = phrase("Dance", "{name} takes off with the wrong witch. {other} gets that witch as a gift!")
CAME_HOME_LAST = phrase("Dance", "{name} gets the last witch home before dawn!")
TURNED_BACK = phrase("Dance", "A witch takes off at the wrong cliff, so dawn comes closer.")
PEEKED = phrase("Dance", "{name} peeks at a witch.")
USED_REMINDER = phrase("Dance", "{name} uses a reminder.")
ALL_SHOWN = phrase("Dance", "All the witches show their colours.")
# In a race it matters whose witch it is.
_FOR_OWN_WITCH = {
    MOVED: phrase("Dance", "{name} moves their own witch."),
    WENT_PAST: phrase("Dance", "{name} moves their own witch past her cliff."),
    SHOVED: phrase("Dance", "{name} shoves their own witch back."),
}
_FOR_RIVALS_WITCH = {
    MOVED: phrase("Dance", "{name} moves a rival's witch."),
    WENT_PAST: phrase("Dance", "{name} moves a rival's witch past her cliff."),
    SHOVED: phrase("Dance", "{name} shoves a rival's witch back."),
}
_FOR_NEUTRAL_WITCH = {
    MOVED: phrase("Dance", "{name} moves a neutral witch."),
    WENT_PAST: phrase("Dance", "{name} moves a neutral witch past her cliff."),
    SHOVED: phrase("Dance", "{name} shoves a neutral witch back."),
}

# By level, fitted to simulated games: the share of its turns that a team loses for each further witch whom it
# must remember, and how widely its games vary. A person counts as `medium`.
_MUDDLE = {Level.RANDOM: 2.0, Level.EASY: 0.07, Level.MEDIUM: 0.032, Level.HARD: 0.012, Level.EXPERT: -0.008}
_SPREAD = {Level.RANDOM: 4.0, Level.EASY: 1.05, Level.MEDIUM: 0.8, Level.HARD: 0.55, Level.EXPERT: 0.35}
_SHORT_CUTS = 0.016  # the share saved by shoves to come, for each waiting witch and each other of her colour


def odds(match: Match[State, View]) -> list[float]:
    """Return each seat's win chance. Before a roll, average all six faces, to tell luck from skill."""
    state = match.state
    if state.view.dawn:
        return _team_odds(match)
    view, simulator = state.view, simulator_for(state.view)
    weights, now = fitted_weights(simulator.seats), simulator.encode_position(view, state.circle)
    if view.die is None:
        rows = expected_win_chances(weights, simulator, now, view.turn, rolls=1)
    else:
        rows = softmax(play_best_moves(weights, simulator, now, view.turn, np.array([view.die]))[1])
    result: list[float] = rows[0].tolist()
    return result


def _team_odds(match: Match[State, View]) -> list[float]:
    view, circle = match.state.view, {space: {colour: 1} for space, colour in match.state.circle.items()}
    levels = [seat.bot or Level.MEDIUM for seat in match.seats]
    muddle, spread = (fmean(table[level] for level in levels) for table in (_MUDDLE, _SPREAD))
    pace = 1 + muddle * (view.witches_out - 1) - _SHORT_CUTS * sum(view.waiting.values()) * (view.goal - 1)
    dice = [view.die] if view.die else range(1, 7)
    win = fmean(team_win_chance(replace(view, die=die), circle, pace, spread) for die in dice)
    return [win, 1 - win]


def describe(match: Match[State, View], index: int) -> Phrase:
    played = match.history[index]
    state, name = played.before, match.seats[played.seat].name
    match played.events:
        case (events.Rolled(die=die), *_):
            return ROLLED.fill(name=name, die=die)
        case (events.AllRevealed(),):
            sentence = ALL_SHOWN
        case (events.ReminderUsed(), *_):
            sentence = USED_REMINDER
        case (events.TookOff(scorer=scorer), *_) if scorer != played.seat:
            return TOOK_OFF_WRONG.fill(name=name, other=match.seats[scorer].name)
        case (events.TookOff(), *ending):
            sentence = TOOK_OFF_TO_WIN if ending else CAME_HOME
        case (events.TurnedBack(), *_):
            sentence = TURNED_BACK
        case (events.CameHome(), *_):
            sentence = CAME_HOME_LAST if state.view.witches_out == 1 else CAME_HOME
        case (events.Moved(_, space, path), *_) if len(path) >= min_takeoff_roll(space, state.circle[space]):
            sentence = _naming_the_owner(WENT_PAST, state.view, state.circle[space])
        case (_, events.Shoved(colour=colour), *_):
            sentence = _naming_the_owner(SHOVED, state.view, colour)
        case (events.Moved(space=space), *_):
            sentence = _naming_the_owner(MOVED, state.view, state.circle[space])
        case (first, *_):
            sentence = ENTERED if isinstance(first, events.Entered) else PEEKED
    return sentence.fill(name=name)


def _naming_the_owner(sentence: Phrase, view: View, colour: Colour) -> Phrase:
    if view.dawn:
        return sentence
    if colour in view.options.neutrals:
        return _FOR_NEUTRAL_WITCH[sentence]
    return (_FOR_OWN_WITCH if view.seat_of(colour) == view.turn else _FOR_RIVALS_WITCH)[sentence]
