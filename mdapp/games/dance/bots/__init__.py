"""The computer players of Magic Dance."""

from random import Random

from mdapp.core.bots import Advice, Observation
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.dance.bots.memory import recall_colours
from mdapp.games.dance.bots.plain import choose_plain_move
from mdapp.games.dance.bots.player import PROFILES, choose_move
from mdapp.games.dance.bots.reasons import ANY_MOVE, explain_move, explain_plainly, explain_team_move
from mdapp.games.dance.bots.team import choose_team_move, colour_odds
from mdapp.games.dance.rules.choices import colours_due_to_enter, legal_moves
from mdapp.games.dance.rules.moves import EnterWitch
from mdapp.games.dance.rules.state import View


def advise(sight: Observation[View], level: Level, seed: int) -> Advice:
    view, rng = sight.view, Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    if level is Level.RANDOM:
        return Advice(rng.choice(legal_moves(view)), ANY_MOVE)
    profile, due = PROFILES[level], colours_due_to_enter(view)
    beliefs = recall_colours(sight, profile.memory_errors, seed)
    colours = {space: belief.colour for space, belief in beliefs.items()}
    move: Move
    if len(due) == 1:
        move = EnterWitch(colour=due[0])
    elif view.dawn:
        move = choose_team_move(view, colour_odds(beliefs), profile.miscount, rng)
    elif sight.is_open:
        move = choose_plain_move(view, colours)
    else:
        move = choose_move(sight, beliefs, profile, rng)
    if sight.is_open:
        return Advice(move, explain_plainly(view, colours, move))
    if view.dawn:
        return Advice(move, explain_team_move(view, colour_odds(beliefs), move))
    return Advice(move, explain_move(view, colours, move))
