"""A NumPy version of the rules that plays many positions at once, fast enough to search with.

It simulates only correct takeoffs, and treats a peek as a move that changes nothing.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import (
    ENTRANCE,
    NEUTRAL_WITCHES,
    SAFE_SPACES_BY_PLAYERS,
    SHOVE_DISTANCE,
    SPACES,
    min_takeoff_roll,
)
from mdapp.games.dance.rules.state import View

IntArray = NDArray[np.int64]
FloatArray = NDArray[np.float64]

# Where a witch can be besides the spaces of the circle.
WAITING = SPACES
TAKEN_OFF = SPACES + 1
PLACE_COUNT = SPACES + 2


class PositionBatch(NamedTuple):
    """Many positions, one in each row: where every witch is, and how many each seat still needs."""

    places: IntArray
    needs: IntArray

    def select_rows(self, rows: IntArray) -> "PositionBatch":
        return PositionBatch(self.places[rows], self.needs[rows])


class MoveBatch(NamedTuple):
    """Every legal move from a batch of positions, in the order of their rows.

    A column is a witch to move, or a witch to take off plus the number of witches. The last is a peek.
    """

    rows: IntArray
    columns: IntArray
    after: PositionBatch


class BatchSimulator:
    """Plays moves on many positions at once. Witches are numbered seat by seat, with the neutrals last."""

    def __init__(
        self,
        colours: Sequence[Colour],
        neutrals: Sequence[Colour],
        goal: int,
        little_ones: Sequence[Colour] = (),
    ) -> None:
        self.seats, self.goal = len(colours), goal
        self.colours = [colour for colour in colours for _ in range(goal)]
        self.colours += [colour for colour in neutrals for _ in range(NEUTRAL_WITCHES)]
        self.witch_count = len(self.colours)
        self._numbers = np.arange(self.witch_count)
        self._owners = self._numbers // goal
        self._is_neutral = self._owners >= self.seats
        self._safe_spaces = SAFE_SPACES_BY_PLAYERS[self.seats] * np.isin(self.colours, little_ones)
        self._entrances = np.array([ENTRANCE[colour] for colour in self.colours])
        ways = [[min_takeoff_roll(at, colour) - 1 for at in range(SPACES)] for colour in self.colours]
        self._distances = np.array([[*by_space, WAITING, TAKEN_OFF] for by_space in ways]).ravel()

    def encode_position(self, view: View, circle: Mapping[int, Colour]) -> PositionBatch:
        """Return the view as a batch of one position, assuming that the witches have these colours."""
        places = {colour: [WAITING] * count for colour, count in view.waiting.items()}
        for space, colour in sorted(circle.items()):
            places[colour].append(space)
        row = [places[colour].pop() if places[colour] else TAKEN_OFF for colour in self.colours]
        return PositionBatch(np.array([row]), np.array([[view.goal - len(cliff) for cliff in view.cliffs]]))

    def distances_to_cliff(self, places: IntArray) -> IntArray:
        """Return each witch's distance from her own takeoff space, or `WAITING` or `TAKEN_OFF`."""
        return self._distances.take(places + self._numbers * PLACE_COUNT)

    def expand_moves(self, positions: PositionBatch, seat: int, dice: IntArray) -> MoveBatch:
        """Return each legal move and its result, for each row's die. A finished game stays as it is."""
        rows, columns = self._legal_move_mask(positions, seat, dice[:, None]).nonzero()
        places, needs = after = positions.select_rows(rows)
        takeoffs = ((columns >= self.witch_count) & (columns < 2 * self.witch_count)).nonzero()[0]
        places[takeoffs, columns[takeoffs] - self.witch_count] = TAKEN_OFF
        needs[takeoffs, seat] -= 1
        steps = (columns < self.witch_count).nonzero()[0]
        self._move_and_shove(places, steps, columns[steps], dice[rows[steps]])
        return MoveBatch(rows, columns, after)

    def _legal_move_mask(self, positions: PositionBatch, seat: int, dice: IntArray) -> NDArray[np.bool_]:
        places, own = positions.places, self._owners == seat
        is_on = positions.needs.all(1, keepdims=True)
        waiting = (places == WAITING) & is_on
        neutrals_due = waiting & self._is_neutral & (dice == 6)
        due = np.where(neutrals_due.any(1, keepdims=True), neutrals_due, waiting & own)
        is_free = is_on & ~due.any(1, keepdims=True)
        dancing, ways = places < SPACES, self.distances_to_cliff(places)
        movable = dancing & (own | (ways >= self._safe_spaces))
        steps = due | (is_free & np.where(movable.any(1, keepdims=True), movable, dancing))
        takeoffs = is_free & (own | self._is_neutral) & (ways < dice)
        return np.hstack([steps, takeoffs, (is_free & (dice == 6)) | ~is_on])

    def _move_and_shove(self, places: IntArray, rows: IntArray, witches: IntArray, dice: IntArray) -> None:
        origins = places[rows, witches]
        goals = (np.where(origins == WAITING, self._entrances[witches] - 1, origins) + dice) % SPACES
        hits, shoved = (places[rows] == goals[:, None]).nonzero()
        places[rows, witches] = goals
        rows, goals = rows[hits], goals[hits]
        while len(rows):
            goals = (goals - SHOVE_DISTANCE) % SPACES
            is_taken = (places[rows] == goals[:, None]).any(1)
            places[rows, shoved] = goals
            rows, shoved, goals = rows[is_taken], shoved[is_taken], goals[is_taken]


_cached_simulator = lru_cache(maxsize=8)(BatchSimulator)


def simulator_for(view: View) -> BatchSimulator:
    return _cached_simulator(view.colours, view.options.neutrals, view.goal, view.options.little_ones)
