"""Looking ahead over the dice."""

import numpy as np

from mdapp.games.dance.bots.judgement import shares, standings, threat
from mdapp.games.dance.bots.positions import Positions, Reals, Troupe, Wholes

FACES = np.arange(1, 7)
# By seats, what an imagined player gives for a rival's loss. At a full table spoiling is left to others.
_SPITE = {2: 1.0, 3: 0.7, 4: 0.2, 5: 0.15, 6: 0.15}
_DIGITS = 9  # so that a machine's last digit breaks no tie


def best_replies(
    weights: Reals, troupe: Troupe, positions: Positions, seat: int, dice: Wholes
) -> tuple[Positions, Reals]:
    """Each position after the move that looks best to the seat, and the standings there."""
    rows, columns, after = troupe.choices(positions, seat, dice)
    standing = standings(weights, troupe, after, (seat + 1) % troupe.seats)
    worth = np.full((len(dice), 2 * troupe.size + 1), -np.inf)
    worth[rows, columns] = (standing[:, seat] - _SPITE[troupe.seats] * threat(standing, seat)).round(_DIGITS)
    best = (worth.argmax(1)[rows] == columns).nonzero()[0]
    return after.take(best), standing[best]


def chances_ahead(weights: Reals, troupe: Troupe, positions: Positions, turn: int, rolls: int) -> Reals:
    """Each seat's chance in each position, averaged over every way that the next rolls can fall."""
    count = len(positions.needs)
    standing = standings(weights, troupe, positions, turn)
    for roll in range(rolls):
        rows = np.arange(len(positions.needs))
        seat, dice = (turn + roll) % troupe.seats, np.tile(FACES, len(rows))
        positions, standing = best_replies(weights, troupe, positions.take(rows.repeat(6)), seat, dice)
    result: Reals = shares(standing).reshape(count, -1, troupe.seats).mean(1)
    return result
