"""A look-ahead search that averages over the rolls of the die."""

import numpy as np

from mdapp.games.dance.bots.evaluation import evaluate_positions, rivals_score, softmax
from mdapp.games.dance.bots.positions import BatchSimulator, FloatArray, IntArray, PositionBatch

DIE_FACES = np.arange(1, 7)
# By seats, what an imagined player gives for a rival's loss. At a full table spoiling is left to others.
_SPITE = {2: 1.0, 3: 0.7, 4: 0.2, 5: 0.15, 6: 0.15}
_ROUNDING_DIGITS = 9  # so that a machine's last digit breaks no tie


def play_best_moves(
    weights: FloatArray, simulator: BatchSimulator, positions: PositionBatch, seat: int, dice: IntArray
) -> tuple[PositionBatch, FloatArray]:
    """Return each position after the move that looks best to the seat, and the scores there."""
    rows, columns, after = simulator.expand_moves(positions, seat, dice)
    scores = evaluate_positions(weights, simulator, after, (seat + 1) % simulator.seats)
    worth = np.full((len(dice), 2 * simulator.witch_count + 1), -np.inf)
    net = scores[:, seat] - _SPITE[simulator.seats] * rivals_score(scores, seat)
    worth[rows, columns] = net.round(_ROUNDING_DIGITS)
    best = (worth.argmax(1)[rows] == columns).nonzero()[0]
    return after.select_rows(best), scores[best]


def expected_win_chances(
    weights: FloatArray, simulator: BatchSimulator, positions: PositionBatch, turn: int, rolls: int
) -> FloatArray:
    """Return each seat's win chance in each position, averaged over all outcomes of the next rolls."""
    count = len(positions.needs)
    scores = evaluate_positions(weights, simulator, positions, turn)
    for roll in range(rolls):
        rows = np.arange(len(positions.needs))
        seat, dice = (turn + roll) % simulator.seats, np.tile(DIE_FACES, len(rows))
        for_each_face = positions.select_rows(rows.repeat(len(DIE_FACES)))
        positions, scores = play_best_moves(weights, simulator, for_each_face, seat, dice)
    result: FloatArray = softmax(scores).reshape(count, -1, simulator.seats).mean(1)
    return result
