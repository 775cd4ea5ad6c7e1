"""How well each seat stands: a sum of one weight for each witch that can count for it."""

from functools import cache

import numpy as np

from mdapp.games.dance.bots.positions import GONE, PLACES, WAITING, Positions, Reals, Troupe, Wholes
from mdapp.games.dance.bots.weights import FITTED
from mdapp.games.dance.rules.board import STRIP_LENGTH

WON = 30.0
_PIP = 0.04
_WAY_FROM_START = 30  # pips, counting those that a takeoff wastes
_TAKEOFF = 8  # pips that bringing a witch home is worth beyond the way itself


def shape(seats: int) -> tuple[int, int, int, int]:
    """A weight is looked up by the witches that the seat needs, this one's rank by nearness to her exit
    (the neutral ones rank after its own), the turns until the seat moves, and her way to her exit."""
    return STRIP_LENGTH, STRIP_LENGTH * (2 if seats == 2 else 1), seats, PLACES


@cache
def counted(seats: int) -> Reals:
    """The weights of a player who counts the spaces that the nearest witches have to go."""
    ways = np.arange(PLACES) + float(_TAKEOFF)
    ways[WAITING] = _WAY_FROM_START + _TAKEOFF
    ways[GONE] = _WAY_FROM_START + _TAKEOFF
    weights = np.zeros(shape(seats))
    for needed in range(STRIP_LENGTH):
        weights[needed, : needed + 1] = -_PIP * ways
    return weights


@cache
def fitted(seats: int) -> Reals:
    """Weights learnt in self-play, with which `shares` are chances of winning."""
    weights: Reals = np.array(FITTED[seats].split(), dtype=float).reshape(shape(seats)) / 100
    return weights


def features(troupe: Troupe, positions: Positions, turn: int) -> Wholes:
    """For each position and seat, the numbers of the weights that apply."""
    seats, goal = troupe.seats, troupe.goal
    ways = troupe.ways(positions.places)
    ranked = np.sort(ways[:, : seats * goal].reshape(-1, seats, goal))
    ranks = np.arange(goal)
    if seats == 2:
        neutral = np.sort(ways[:, None, seats * goal :])
        ranked = np.concatenate([ranked, neutral.repeat(seats, 1)], 2)
        ranks = np.concatenate([ranks, STRIP_LENGTH + np.arange(neutral.shape[2])])
    waits = (np.arange(seats) - turn) % seats
    ranked += (ranks * seats + waits[:, None]) * PLACES
    ranked += (np.maximum(positions.needs - 1, 0) * (shape(seats)[1] * seats * PLACES))[:, :, None]
    return ranked


def standings(weights: Reals, troupe: Troupe, positions: Positions, turn: int) -> Reals:
    """A figure for each position and seat, with `turn` about to roll."""
    sums = np.einsum("psw->ps", weights.take(features(troupe, positions, turn)))
    return np.where(positions.needs > 0, sums, WON)


def shares(standing: Reals) -> Reals:
    odds = np.exp(standing)
    result: Reals = odds / odds.sum(-1, keepdims=True)
    return result


def threat(standing: Reals, seat: int) -> Reals:
    """The standing of a seat's rivals taken together, in which the leader counts most."""
    odds = np.exp(standing)
    odds[:, seat] = 0
    result: Reals = np.log(np.einsum("ps->p", odds))
    return result
