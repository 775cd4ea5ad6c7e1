"""Magic Dance looked back on, with every witch in her true colour."""

import numpy as np

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.bots.judgement import fitted, shares
from mdapp.games.dance.bots.positions import troupe_of
from mdapp.games.dance.bots.search import best_replies, chances_ahead
from mdapp.games.dance.rules.board import pips_to_strip
from mdapp.games.dance.rules.events import Entered, Looked, Peeked, Reminded, Rolled, Shoved, TookOff, Walked
from mdapp.games.dance.rules.state import State, View

ROLLED = phrase("Dance", "{name} rolled a {die}.")
ROLLED_IN_REACH = phrase("Dance", "{name} rolled a {die}, enough for a takeoff.")
ROLLED_SHORT = phrase("Dance", "{name} rolled a {die}, too little for a takeoff.")
ROLLED_TO_SPOIL = phrase("Dance", "{name} rolled a {die}, enough to walk {witch} past her exit.")
ENTERED = phrase("Dance", "{name} brought {witch} into the dance.")
MOVED = phrase("Dance", "{name} moved {witch} on.")
SENT_PAST = phrase("Dance", "{name} walked {witch} past her exit.")
SHOVED = phrase("Dance", "{name} shoved {witch} back.")
FLEW = phrase("Dance", "{name} flew a witch home.")
FLEW_TO_WIN = phrase("Dance", "{name} flew the winning witch home.")
FLEW_WRONG = phrase("Dance", "{name} flew the wrong witch, a gift to {other}.")
PEEKED = phrase("Dance", "{name} peeked at {witch}.")
LOOKED = phrase("Dance", "{name} took a private look.")
REMINDED = phrase("Dance", "Every witch was shown once.")
WITCH_OF = phrase("Dance", "{owner}'s witch")
OWN_WITCH = phrase("Dance", "their own witch")
NEUTRAL_WITCH = phrase("Dance", "a neutral witch")


def odds(match: Match[State, View]) -> list[float]:
    """Before a roll, the average of what its six faces would bring, so that luck and play show apart."""
    state = match.state
    view, troupe = state.view, troupe_of(state.view)
    weights, now = fitted(troupe.seats), troupe.position(view, state.circle)
    if view.die is None:
        rows = chances_ahead(weights, troupe, now, view.turn, rolls=1)
    else:
        rows = shares(best_replies(weights, troupe, now, view.turn, np.array([view.die]))[1])
    result: list[float] = rows[0].tolist()
    return result


def describe(match: Match[State, View], index: int) -> Phrase:
    played = match.history[index]
    state = played.before
    name = match.seats[played.seat].name
    match played.events:
        case (Rolled(die=die), *_):
            return _describe_roll(match, state, die)
        case (Reminded(),):
            return REMINDED
        case (Looked(), *_):
            return LOOKED.fill(name=name)
        case (TookOff(scorer=scorer), *_) if scorer != played.seat:
            return FLEW_WRONG.fill(name=name, other=match.seats[scorer].name)
        case (TookOff(), *ending):
            return (FLEW_TO_WIN if ending else FLEW).fill(name=name)
        case (Walked(space=space, path=path), *_) if len(path) >= pips_to_strip(space, state.circle[space]):
            sentence, colour = SENT_PAST, state.circle[space]
        case (_, Shoved(colour=colour)):
            sentence = SHOVED
        case (Entered(colour=colour),):
            sentence = ENTERED
        case (Walked(space=space) | Peeked(space=space) as event, *_):
            sentence, colour = MOVED if isinstance(event, Walked) else PEEKED, state.circle[space]
    return sentence.fill(name=name, witch=_witch(match, state.view, colour))


def _describe_roll(match: Match[State, View], state: State, die: int) -> Phrase:
    view = state.view
    name, own = match.seats[view.turn].name, view.colours[view.turn]
    ways = sorted((pips_to_strip(space, colour), colour) for space, colour in state.circle.items())
    if view.waiting[own] or (die == 6 and any(view.waiting[colour] for colour in view.options.neutrals)):
        return ROLLED.fill(name=name, die=die)
    nearest = min((way for way, colour in ways if colour in (own, *view.options.neutrals)), default=7)
    if nearest <= die:
        return ROLLED_IN_REACH.fill(name=name, die=die)
    if ways and ways[0][0] <= die:
        return ROLLED_TO_SPOIL.fill(name=name, die=die, witch=_witch(match, view, ways[0][1]))
    return (ROLLED_SHORT if nearest <= 6 else ROLLED).fill(name=name, die=die)


def _witch(match: Match[State, View], view: View, colour: Colour) -> Phrase:
    if colour not in view.colours:
        return NEUTRAL_WITCH
    owner = view.colours.index(colour)
    return OWN_WITCH if owner == view.turn else WITCH_OF.fill(owner=match.seats[owner].name)
