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

ROLLED = phrase("Dance", "{name} rolled a {die}.")
ENTERED = phrase("Dance", "{name} brought {witch} into the dance.")
MOVED = phrase("Dance", "{name} moved {witch} on.")
SENT_PAST = phrase("Dance", "{name} walked {witch} past her exit.")
WENT_PAST = phrase("Dance", "A witch went past her cliff.")
SHOVED = phrase("Dance", "{name} shoved {witch} back.")
TOOK_OFF = phrase("Dance", "{name} flew a witch home.")
TOOK_OFF_TO_WIN = phrase("Dance", "{name} flew the winning witch home.")
TOOK_OFF_WRONG = phrase("Dance", "{name} flew the wrong witch, a gift to {other}.")
CAME_HOME = phrase("Dance", "{name} got {witch} home.")
CAME_HOME_LAST = phrase("Dance", "{name} got the last witch home before dawn.")
TURNED_BACK = phrase("Dance", "A witch took off at the wrong cliff, and the dawn jumped nearer.")
PEEKED = phrase("Dance", "{name} peeked at {witch}.")
USED_REMINDER = phrase("Dance", "{name} took a private look.")
ALL_SHOWN = phrase("Dance", "Every witch was shown once.")
WITCH_OF = phrase("Dance", "{owner}'s witch")
OWN_WITCH = phrase("Dance", "their own witch")
NEUTRAL_WITCH = phrase("Dance", "a neutral witch")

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
            return ALL_SHOWN
        case (events.ReminderUsed(), *_):
            return USED_REMINDER.fill(name=name)
        case (events.TookOff(scorer=scorer), *_) if scorer != played.seat:
            return TOOK_OFF_WRONG.fill(name=name, other=match.seats[scorer].name)
        case (events.TookOff(), *ending):
            return (TOOK_OFF_TO_WIN if ending else TOOK_OFF).fill(name=name)
        case (events.TurnedBack(), *_):
            return TURNED_BACK
        case (events.CameHome(), *_) if state.view.witches_out == 1:
            return CAME_HOME_LAST.fill(name=name)
        case (events.CameHome(colour=colour), *_):
            sentence = CAME_HOME
        case (events.Moved(_, space, path), *_) if len(path) >= min_takeoff_roll(space, state.circle[space]):
            sentence, colour = WENT_PAST if state.view.dawn else SENT_PAST, state.circle[space]
        case (_, events.Shoved(colour=colour), *_):
            sentence = SHOVED
        case (events.Entered(colour=colour), *_):
            sentence = ENTERED
        case (events.Moved(space=space) | events.Peeked(space=space) as event, *_):
            sentence, colour = MOVED if isinstance(event, events.Moved) else PEEKED, state.circle[space]
    return sentence.fill(name=name, witch=_describe_witch_owner(match, state.view, colour))


def _describe_witch_owner(match: Match[State, View], view: View, colour: Colour) -> Phrase:
    if colour in view.options.neutrals:
        return NEUTRAL_WITCH
    owner = view.seat_of(colour)
    return OWN_WITCH if owner == view.turn else WITCH_OF.fill(owner=match.seats[owner].name)
