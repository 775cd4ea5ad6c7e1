"""How a computer player of each level chooses its move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from mdapp.core.bots import Observation
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level
from mdapp.games.dance.bots.evaluation import (
    distance_weights,
    evaluate_positions,
    fitted_weights,
    rivals_score,
)
from mdapp.games.dance.bots.memory import ColourBelief, MemoryErrorRates
from mdapp.games.dance.bots.positions import WAITING, BatchSimulator, FloatArray, PositionBatch, simulator_for
from mdapp.games.dance.bots.search import expected_win_chances
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.choices import why_illegal
from mdapp.games.dance.rules.events import Rolled
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View

_Beliefs = Mapping[int, ColourBelief]  # by space

_SEARCHED_MOVES = 5  # the search looks into only this many of the best moves
_BLUFF_BONUS = 0.004  # what it is worth to move another's witch as if she were one's own
TIE_BREAK_NOISE = 0.002  # so that equal moves are not always settled the same way
_PEEK_VALUE = 0.7  # the worth of a peek at a wholly forgotten witch near one's cliff
_CAUTION_FACTOR = 2  # a player guards its own witches this many times as long as it blocks others
_MAX_SEATS_FOR_DEEP_SEARCH = 3  # at a fuller table a search stops after one roll: a second wins no more games

# By seats, how long patience lasts: the more rivals can spoil a takeoff, the sooner they must tire of it.
_PATIENCE_FACTOR = {2: 2.0, 3: 1.33, 4: 1.0, 5: 1.0, 6: 1.0}


@dataclass(frozen=True)
class BotProfile:
    """The tuning of one computer level. `spite` weighs a rival's loss against its own gain. After about
    `patience` turns it stops blocking, and later it simply races home, or some games would never end.
    """

    memory_errors: MemoryErrorRates
    weights: Callable[[int], FloatArray]
    spite: float
    patience: int = 100
    rolls_ahead: int = 0
    miscount: float = 0  # in a team, by how many turns it may misjudge the way home


PROFILES = {
    Level.EASY: BotProfile(
        MemoryErrorRates(fading=0.12, mix_up=0.45), distance_weights, spite=0.1, miscount=2.8
    ),
    Level.MEDIUM: BotProfile(
        MemoryErrorRates(fading=0.06, mix_up=0.2), distance_weights, spite=0.3, miscount=0.5
    ),
    Level.HARD: BotProfile(
        MemoryErrorRates(fading=0.03, mix_up=0.09), fitted_weights, spite=0.4, patience=60
    ),
    Level.EXPERT: BotProfile(MemoryErrorRates(), fitted_weights, spite=1.0, rolls_ahead=2),
}


def choose_move(sight: Observation[View], beliefs: _Beliefs, profile: BotProfile, rng: Random) -> Move:
    turns = sum(isinstance(event, Rolled) for event in sight.events)
    options = value_moves(sight.view, beliefs, profile, turns)
    return max(options, key=lambda option: round(option[0], 9) + TIE_BREAK_NOISE * rng.random())[1]


def value_moves(view: View, beliefs: _Beliefs, profile: BotProfile, turns: int) -> list[tuple[float, Move]]:
    """Return the moves that a player considers in a game of so many turns so far, each with its value."""
    seat = view.turn
    assert view.die is not None
    simulator = simulator_for(view)
    now = simulator.encode_position(view, {space: belief.colour for space, belief in beliefs.items()})
    _, columns, after = simulator.expand_moves(now, seat, np.array([view.die]))
    spite = profile.spite * _patience_left(view, turns, profile.patience)
    caution = _patience_left(view, turns, _CAUTION_FACTOR * profile.patience)
    gains = caution * _score_gains(simulator, now, after, seat, replace(profile, spite=spite))
    gains += (1 - caution) * _race_gains(simulator, now, after, seat)
    witches = list(zip(now.places[0].tolist(), simulator.colours, strict=True))
    options = [
        _decode_and_value_move(view, witches, beliefs, column, gain)
        for column, gain in zip(columns.tolist(), gains.tolist(), strict=True)
        if gain > -np.inf
    ]
    # The simulator does not know that a takeoff can be too soon.
    return [option for option in options if why_illegal(view, option[1]) is None]


def _patience_left(view: View, turns: int, patience: int) -> float:
    """Return a factor that falls from 1 to 0 as the game runs past `patience` turns."""
    return 1 / (1 + (turns / patience / _PATIENCE_FACTOR[len(view.colours)]) ** 4)


def _race_gains(simulator: BatchSimulator, now: PositionBatch, after: PositionBatch, seat: int) -> FloatArray:
    """Return what each move gains in a plain race, with no regard for the rivals."""
    weights = distance_weights(simulator.seats)
    still, moved = (evaluate_positions(weights, simulator, positions, seat) for positions in (now, after))
    gains: FloatArray = moved[:, seat] - still[0, seat]
    return gains


def _score_gains(
    simulator: BatchSimulator, now: PositionBatch, after: PositionBatch, seat: int, profile: BotProfile
) -> FloatArray:
    """Return what each move gains over standing still, or minus infinity if the search skipped it."""
    weights, turn = profile.weights(simulator.seats), (seat + 1) % simulator.seats
    still, moved = (evaluate_positions(weights, simulator, positions, turn) for positions in (now, after))
    threats = rivals_score(moved, seat) - rivals_score(still, seat)
    gains: FloatArray = moved[:, seat] - still[0, seat] - profile.spite * threats
    if not profile.rolls_ahead or not after.needs.all():
        return gains
    rows = np.argsort(-gains.round(9), kind="stable")[:_SEARCHED_MOVES]
    rolls = profile.rolls_ahead if simulator.seats <= _MAX_SEATS_FOR_DEEP_SEARCH else 1
    chances = expected_win_chances(weights, simulator, after.select_rows(rows), turn, rolls)[:, seat]
    searched = np.full(len(gains), -np.inf)
    searched[rows] = np.log(chances / (1 - chances)) + (1 - profile.spite) * threats[rows]
    return searched


def _decode_and_value_move(
    view: View, witches: list[tuple[int, Colour]], beliefs: _Beliefs, column: int, gain: float
) -> tuple[float, Move]:
    """Return the value and the move for a column index, allowing for doubt about the witch's colour."""
    kind, witch = divmod(column, len(witches))
    space, colour = witches[witch]
    if kind == 2:
        worth, space = max((_peek_value(view, at, belief), at) for at, belief in beliefs.items())
        return gain + worth, Peek(at=space)
    if space == WAITING:
        return gain, EnterWitch(colour=colour)
    gain *= beliefs[space].confidence
    if kind == 1:
        return gain, Takeoff(space=space, strip=colour)
    return gain + _BLUFF_BONUS * (colour != view.colours[view.turn]), MoveWitch(space=space)


def _peek_value(view: View, space: int, belief: ColourBelief) -> float:
    own = view.colours[view.turn]
    interest = (1.0 if belief.colour == own else 0.3) / (1 + min_takeoff_roll(space, own) / 18)
    return _PEEK_VALUE * interest * (1 - belief.confidence)
