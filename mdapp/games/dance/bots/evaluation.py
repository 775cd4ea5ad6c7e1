"""Scores a position for each seat, as the sum of one weight for each witch that can count for it."""

from functools import cache

import numpy as np

from mdapp.games.dance.bots.positions import (
    PLACE_COUNT,
    TAKEN_OFF,
    WAITING,
    BatchSimulator,
    FloatArray,
    IntArray,
    PositionBatch,
)
from mdapp.games.dance.bots.weights import FITTED
from mdapp.games.dance.rules.board import CLIFF_LENGTH

WIN_SCORE = 30.0
_SCORE_PER_PIP = 0.04
_DISTANCE_FROM_START = 30  # pips, counting those that a takeoff wastes
_TAKEOFF_BONUS = 8  # pips that bringing a witch home is worth, besides the distance


def weights_shape(seats: int) -> tuple[int, int, int, int]:
    """Return the weight table's shape. Its axes are the witches that a seat needs, a witch's rank by nearness
    to her cliff (neutrals last), the turns until the seat moves, and her distance from her cliff.
    """
    return CLIFF_LENGTH, CLIFF_LENGTH * (2 if seats == 2 else 1), seats, PLACE_COUNT


@cache
def distance_weights(seats: int) -> FloatArray:
    """Return evaluation weights that only count how far the leading witches have to go."""
    ways = np.arange(PLACE_COUNT) + float(_TAKEOFF_BONUS)
    ways[[WAITING, TAKEN_OFF]] = _DISTANCE_FROM_START + _TAKEOFF_BONUS
    weights = np.zeros(weights_shape(seats))
    for needed in range(CLIFF_LENGTH):
        weights[needed, : needed + 1] = -_SCORE_PER_PIP * ways
    return weights


@cache
def fitted_weights(seats: int) -> FloatArray:
    """Return the evaluation weights learnt in self-play, with which `softmax` gives chances of winning."""
    weights: FloatArray = np.array(FITTED[seats].split(), dtype=float).reshape(weights_shape(seats)) / 100
    return weights


def weight_indices(simulator: BatchSimulator, positions: PositionBatch, turn: int) -> IntArray:
    """Return the indices of the evaluation weights that apply, for each position and seat."""
    seats, goal = simulator.seats, simulator.goal
    ways = simulator.distances_to_cliff(positions.places)
    ranked = np.sort(ways[:, : seats * goal].reshape(-1, seats, goal))
    ranks = np.arange(goal)
    if seats == 2:
        neutral = np.sort(ways[:, None, seats * goal :])
        ranked = np.concatenate([ranked, neutral.repeat(seats, 1)], 2)
        ranks = np.concatenate([ranks, CLIFF_LENGTH + np.arange(neutral.shape[2])])
    waits = (np.arange(seats) - turn) % seats
    ranked += (ranks * seats + waits[:, None]) * PLACE_COUNT
    weights_per_need = weights_shape(seats)[1] * seats * PLACE_COUNT
    ranked += np.maximum(positions.needs - 1, 0)[:, :, None] * weights_per_need
    return ranked


def evaluate_positions(
    weights: FloatArray, simulator: BatchSimulator, positions: PositionBatch, turn: int
) -> FloatArray:
    """Return a score for each position and seat, with `turn` about to roll."""
    sums = np.einsum("psw->ps", weights.take(weight_indices(simulator, positions, turn)))
    return np.where(positions.needs > 0, sums, WIN_SCORE)


def softmax(scores: FloatArray) -> FloatArray:
    odds = np.exp(scores)
    result: FloatArray = odds / odds.sum(-1, keepdims=True)
    return result


def rivals_score(scores: FloatArray, seat: int) -> FloatArray:
    """Return the combined score of a seat's rivals, in which the leader counts most."""
    odds = np.exp(scores)
    odds[:, seat] = 0
    result: FloatArray = np.log(np.einsum("ps->p", odds))
    return result
