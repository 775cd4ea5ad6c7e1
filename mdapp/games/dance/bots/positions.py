"""Many imagined positions at once, as arrays: the rules again, fast enough to search with.

Only right takeoffs are imagined, and a peek is a move that changes nothing.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import ENTRANCE, NEUTRAL_WITCHES, SHOVE, SPACES, pips_to_strip
from mdapp.games.dance.rules.state import View

Wholes = NDArray[np.int64]
Reals = NDArray[np.float64]

# Where a witch can be besides the spaces of the circle.
WAITING = SPACES
GONE = SPACES + 1
PLACES = SPACES + 2


class Positions(NamedTuple):
    """A row for each position: where every witch is, and how many each seat still needs."""

    places: Wholes
    needs: Wholes

    def take(self, rows: Wholes) -> "Positions":
        return Positions(self.places[rows], self.needs[rows])


class Choices(NamedTuple):
    """Every move from some positions, in the order of their rows.

    A column is a witch to move, or a witch to fly plus the number of witches, or the last one for a peek.
    """

    rows: Wholes
    columns: Wholes
    after: Positions


class Troupe:
    """The witches of a game, numbered seat by seat, with the neutral ones last."""

    def __init__(self, colours: Sequence[Colour], neutrals: Sequence[Colour], goal: int) -> None:
        self.seats, self.goal = len(colours), goal
        self.colours = [colour for colour in colours for _ in range(goal)]
        self.colours += [colour for colour in neutrals for _ in range(NEUTRAL_WITCHES)]
        self.size = len(self.colours)
        self._numbers = np.arange(self.size)
        self._owners = self._numbers // goal
        self._is_neutral = self._owners >= self.seats
        self._entrances = np.array([ENTRANCE[colour] for colour in self.colours])
        self._ways = np.array(
            [
                [*(pips_to_strip(at, colour) - 1 for at in range(SPACES)), WAITING, GONE]
                for colour in self.colours
            ]
        ).ravel()

    def position(self, view: View, circle: Mapping[int, Colour]) -> Positions:
        """The open table, with these colours taken for true."""
        places = {colour: [WAITING] * count for colour, count in view.waiting.items()}
        for space, colour in sorted(circle.items()):
            places[colour].append(space)
        row = [places[colour].pop() if places[colour] else GONE for colour in self.colours]
        return Positions(np.array([row]), np.array([[view.goal - len(strip) for strip in view.strips]]))

    def ways(self, places: Wholes) -> Wholes:
        """How many spaces each witch stands before her own exit, or `WAITING` or `GONE`."""
        return self._ways.take(places + self._numbers * PLACES)

    def choices(self, positions: Positions, seat: int, dice: Wholes) -> Choices:
        """What a seat can do in each position with that row's die. A finished game stays as it is."""
        rows, columns = self._legal(positions, seat, dice[:, None]).nonzero()
        places, needs = after = positions.take(rows)
        flights = ((columns >= self.size) & (columns < 2 * self.size)).nonzero()[0]
        places[flights, columns[flights] - self.size] = GONE
        needs[flights, seat] -= 1
        walks = (columns < self.size).nonzero()[0]
        self._walk(places, walks, columns[walks], dice[rows[walks]])
        return Choices(rows, columns, after)

    def _legal(self, positions: Positions, seat: int, dice: Wholes) -> NDArray[np.bool_]:
        places, own = positions.places, self._owners == seat
        is_on = positions.needs.all(1, keepdims=True)
        waiting = (places == WAITING) & is_on
        neutrals_due = waiting & self._is_neutral & (dice == 6)
        due = np.where(neutrals_due.any(1, keepdims=True), neutrals_due, waiting & own)
        is_free = is_on & ~due.any(1, keepdims=True)
        walks = due | (is_free & (places < SPACES))
        flights = is_free & (own | self._is_neutral) & (self.ways(places) < dice)
        return np.hstack([walks, flights, (is_free & (dice == 6)) | ~is_on])

    def _walk(self, places: Wholes, rows: Wholes, witches: Wholes, dice: Wholes) -> None:
        origins = places[rows, witches]
        goals = (np.where(origins == WAITING, self._entrances[witches] - 1, origins) + dice) % SPACES
        hits, shoved = (places[rows] == goals[:, None]).nonzero()
        places[rows, witches] = goals
        rows, goals = rows[hits], goals[hits]
        while len(rows):
            goals = (goals - SHOVE) % SPACES
            is_taken = (places[rows] == goals[:, None]).any(1)
            places[rows, shoved] = goals
            rows, shoved, goals = rows[is_taken], shoved[is_taken], goals[is_taken]


_troupe = lru_cache(maxsize=8)(Troupe)


def troupe_of(view: View) -> Troupe:
    return _troupe(view.colours, view.options.neutrals, view.goal)
