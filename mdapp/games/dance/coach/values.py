"""What each move is worth to a player who has forgotten nothing, by the computer players' own measures."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level
from mdapp.games.dance.bots.evaluation import fitted_weights
from mdapp.games.dance.bots.memory import ColourBelief
from mdapp.games.dance.bots.plain import choose_plain_move
from mdapp.games.dance.bots.player import PROFILES, TIE_BREAK_NOISE, value_moves
from mdapp.games.dance.bots.positions import PositionBatch, simulator_for
from mdapp.games.dance.bots.search import expected_win_chances
from mdapp.games.dance.bots.team import Prospect, prospects_of
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import Peek, Takeoff
from mdapp.games.dance.rules.play import DanceRules
from mdapp.games.dance.rules.state import State, View

# What makes a move clearly worse. Each is 1 on the scale of the values.
_LOG_ODDS = 0.4  # of winning a race: from an even chance to 40%
_STEPS, _TEAM_CHANCE = 2.0, 0.3  # that a team loses
_LONG_SHOT = 0.005  # added to each chance, so that a game as good as won or lost has finite odds
_TEAM_TIE = 1e-5  # in worth: more than the noise with which a team-mate breaks ties
_DIGITS = 6  # so that a machine's last digit breaks no tie


def move_values(view: View, circle: Mapping[int, Colour]) -> dict[Move, float]:
    """Return the value of each legal move. Only the differences mean anything."""
    moves = legal_moves(view)
    values = _team_values(view, circle, moves) if view.dawn else _race_values(view, circle, moves)
    # Peeks go last, so that of two equal moves the one that does something is found first.
    pairs = sorted(zip(moves, values, strict=True), key=lambda pair: isinstance(pair[0], Peek))
    return {move: round(value, _DIGITS) for move, value in pairs}


def sensible_moves(circle: Mapping[int, Colour], moves: Iterable[Move]) -> list[Move]:
    """Leave out the wrong takeoffs. One can be a team's short cut, but the coach teaches no such trick."""
    return [move for move in moves if not isinstance(move, Takeoff) or circle[move.space] == move.strip]


def hint_moves(view: View, circle: Mapping[int, Colour], *, is_little_one: bool) -> list[Move]:
    """Return every move that a hint could give, however it breaks ties."""
    if view.dawn:
        moves = [move for move in sensible_moves(circle, legal_moves(view)) if not isinstance(move, Peek)]
        options, noise = [(_prospect(view, circle, move).worth, move) for move in moves], _TEAM_TIE
    else:
        beliefs = {space: ColourBelief(colour) for space, colour in circle.items()}
        options = value_moves(view, beliefs, PROFILES[Level.EXPERT], view.turns_played + 1)
        noise = TIE_BREAK_NOISE
    least = max(value for value, _ in options) - noise
    hints = [move for value, move in options if value >= least]
    return [*hints, choose_plain_move(view, circle)] if is_little_one and not view.dawn else hints


def _race_values(view: View, circle: Mapping[int, Colour], moves: list[Move]) -> list[float]:
    """Return the log-odds of winning after each move. The rules play it, as it may be a wrong takeoff."""
    simulator, rules = simulator_for(view), DanceRules()
    states = (rules.apply(State(view, circle), move)[0] for move in moves)
    rows = [simulator.encode_position(state.view, state.circle) for state in states]
    after = PositionBatch(np.vstack([row.places for row in rows]), np.vstack([row.needs for row in rows]))
    weights, turn = fitted_weights(simulator.seats), (view.turn + 1) % simulator.seats
    chances = expected_win_chances(weights, simulator, after, turn, rolls=1)[:, view.turn]
    values: list[float] = (np.log((chances + _LONG_SHOT) / (1 - chances + _LONG_SHOT)) / _LOG_ODDS).tolist()
    return values


def _team_values(view: View, circle: Mapping[int, Colour], moves: list[Move]) -> list[float]:
    """Return the steps to spare after each move, with a bonus for the chance that they give."""
    prospects = (_prospect(view, circle, move) for move in moves)
    return [(each.left - each.turns) / _STEPS + each.win_chance() / _TEAM_CHANCE for each in prospects]


def _prospect(view: View, circle: Mapping[int, Colour], move: Move) -> Prospect:
    """Return how a team's move ends. With every colour known, there is only one way."""
    known = {space: Counter([colour]) for space, colour in circle.items()}
    return max(prospects_of(view, known, move), key=lambda each: each.share)
