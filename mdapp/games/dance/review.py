"""Analysis of a finished game of Magic Dance: win chances, and a sentence for each move."""

from dataclasses import replace

import numpy as np

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.bots.evaluation import fitted_weights, softmax
from mdapp.games.dance.bots.positions import simulator_for
from mdapp.games.dance.bots.search import expected_win_chances, play_best_moves
from mdapp.games.dance.rules import events
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.choices import allowed_takeoff_cliffs, colours_due_to_enter
from mdapp.games.dance.rules.state import State, View

ROLLED = phrase("Dance", "{name} rolled a {die}.")
ROLLED_IN_REACH = phrase("Dance", "{name} rolled a {die}, enough for a takeoff.")
ROLLED_SHORT = phrase("Dance", "{name} rolled a {die}, too little for a takeoff.")
ROLLED_TO_SPOIL = phrase("Dance", "{name} rolled a {die}, enough to walk {witch} past her exit.")
ENTERED = phrase("Dance", "{name} brought {witch} into the dance.")
MOVED = phrase("Dance", "{name} moved {witch} on.")
SENT_PAST = phrase("Dance", "{name} walked {witch} past her exit.")
SHOVED = phrase("Dance", "{name} shoved {witch} back.")
TOOK_OFF = phrase("Dance", "{name} flew a witch home.")
TOOK_OFF_TO_WIN = phrase("Dance", "{name} flew the winning witch home.")
TOOK_OFF_WRONG = phrase("Dance", "{name} flew the wrong witch, a gift to {other}.")
PEEKED = phrase("Dance", "{name} peeked at {witch}.")
USED_REMINDER = phrase("Dance", "{name} took a private look.")
ALL_SHOWN = phrase("Dance", "Every witch was shown once.")
WITCH_OF = phrase("Dance", "{owner}'s witch")
OWN_WITCH = phrase("Dance", "their own witch")
NEUTRAL_WITCH = phrase("Dance", "a neutral witch")


def odds(match: Match[State, View]) -> list[float]:
    """Return each seat's win chance. Before a roll, average all six faces, to tell luck from skill."""
    state = match.state
    view, simulator = state.view, simulator_for(state.view)
    weights, now = fitted_weights(simulator.seats), simulator.encode_position(view, state.circle)
    if view.die is None:
        rows = expected_win_chances(weights, simulator, now, view.turn, rolls=1)
    else:
        rows = softmax(play_best_moves(weights, simulator, now, view.turn, np.array([view.die]))[1])
    result: list[float] = rows[0].tolist()
    return result


def describe(match: Match[State, View], index: int) -> Phrase:
    played = match.history[index]
    state, name = played.before, match.seats[played.seat].name
    match played.events:
        case (events.Rolled(die=die), *_):
            return _describe_roll(match, state, die)
        case (events.AllRevealed(),):
            return ALL_SHOWN
        case (events.ReminderUsed(), *_):
            return USED_REMINDER.fill(name=name)
        case (events.TookOff(scorer=scorer), *_) if scorer != played.seat:
            return TOOK_OFF_WRONG.fill(name=name, other=match.seats[scorer].name)
        case (events.TookOff(), *ending):
            return (TOOK_OFF_TO_WIN if ending else TOOK_OFF).fill(name=name)
        case (events.Moved(_, space, path), *_) if len(path) >= min_takeoff_roll(space, state.circle[space]):
            sentence, colour = SENT_PAST, state.circle[space]
        case (_, events.Shoved(colour=colour)):
            sentence = SHOVED
        case (events.Entered(colour=colour),):
            sentence = ENTERED
        case (events.Moved(space=space) | events.Peeked(space=space) as event, *_):
            sentence, colour = MOVED if isinstance(event, events.Moved) else PEEKED, state.circle[space]
    return sentence.fill(name=name, witch=_describe_witch_owner(match, state.view, colour))


def _describe_roll(match: Match[State, View], state: State, die: int) -> Phrase:
    view, name = state.view, match.seats[state.view.turn].name
    if colours_due_to_enter(replace(view, die=die)):
        return ROLLED.fill(name=name, die=die)
    ways = sorted((min_takeoff_roll(space, colour), colour) for space, colour in state.circle.items())
    nearest = min((way for way, colour in ways if colour in allowed_takeoff_cliffs(view)), default=7)
    if nearest <= die:
        return ROLLED_IN_REACH.fill(name=name, die=die)
    if ways and ways[0][0] <= die:
        return ROLLED_TO_SPOIL.fill(name=name, die=die, witch=_describe_witch_owner(match, view, ways[0][1]))
    return (ROLLED_SHORT if nearest <= 6 else ROLLED).fill(name=name, die=die)


def _describe_witch_owner(match: Match[State, View], view: View, colour: Colour) -> Phrase:
    if colour not in view.colours:
        return NEUTRAL_WITCH
    owner = view.colours.index(colour)
    return OWN_WITCH if owner == view.turn else WITCH_OF.fill(owner=match.seats[owner].name)
