"""Good play, as the forces show it: a close placement that held, and a trap that was sprung.

Both are judged as a drop at the move's spot, onto the table as the hand's nudges had left it.
"""

from collections.abc import Generator, Sequence

import numpy as np

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.state import LatestMagnet
from mdapp.games.magnets.rules.survivors import surviving_indices
from mdapp.physics import field
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline
from mdapp.physics.settling import SettlingRun

BIG_CLUMP = 4  # magnets
# Shares of the force that makes a magnet slide. `tests.benchmarks.good_play` counts what they give.
NEAR_LIMIT = 0.65
LEAST_ADDED = 0.3  # by the new magnet
LEAST_TRAP_PULL = 0.15  # of a trap, on one of the first magnets to clump
DOUBTFUL = 1.35  # up to which a drop that clumps looks as if it might hold
CLUMSY = 2.0  # on one magnet, from the new one alone
_SLICE = 0.03  # simulated seconds, which take about a millisecond


def most_affected(placed: Placed) -> int | None:
    """Return the index of the magnet that the new one pulls or pushes hardest, if any lies on the table."""
    return int(field.pair_strains(placed.at, _table_met(placed)).argmax()) if placed.before else None


def is_close(placed: Placed) -> bool:
    """Return whether a placement held, although it brought another magnet near to sliding."""
    if placed.is_loss or not placed.before:
        return False
    # Magnets that swivel toward each other pull harder at rest than at the release.
    for *lying, new in ((*placed.nudged, placed.at), placed.rest):
        load = field.sliding_strains([*lying, new])[:-1]
        earlier = np.maximum(field.sliding_strains(placed.nudged), field.sliding_strains(lying))
        if ((load >= NEAR_LIMIT) & (load - earlier >= LEAST_ADDED)).any():
            return True
    return False


def is_doubtful_loss(placed: Placed) -> bool:
    """Return whether a loss is worth a held breath: the drop only just failed, or set off a big clump."""
    if not placed.is_loss:
        return False
    load = field.sliding_strains([*_table_met(placed), placed.at]).max()
    return bool(load < DOUBTFUL) or placed.lost_count >= BIG_CLUMP


class TrapSearch:
    """Finds the other player's magnet that set up a clump, a little at a time, by simulating without it."""

    def __init__(self, placed: Placed) -> None:
        self._placed = placed
        self._trap: LatestMagnet | None = None
        self._work = self._search()

    def step(self) -> bool:
        """Do a slice of the work, and return whether any is left."""
        return next(self._work, False)

    def result(self) -> LatestMagnet | None:
        """Finish the work, and return the magnet that was the trap, if one was."""
        while self.step():
            pass
        return self._trap

    def _search(self) -> Generator[bool, None, None]:
        table, at, outline = _table_met(self._placed), self._placed.at, self._placed.outline
        if len(self._placed.rest) >= len(table) or not self._placed.rivals_latest:  # a clump is two or more
            return
        for magnet in table:
            is_shoved = field.sliding_strains([magnet, at]).max() > CLUMSY
            if is_shoved or (yield from _first_lost([magnet, at], outline)):
                return  # anybody would have seen that coming
        lost = yield from _first_lost([*table, at], outline)
        if self._placed.held and not lost.isdisjoint(
            surviving_indices(self._placed.nudged, self._placed.rest)
        ):
            return  # the hand set off another clump on its way
        victims = [(*table, at)[number] for number in lost]
        for suspect in reversed(self._placed.rivals_latest) if victims else ():
            trap = table[suspect.number]
            if trap in victims or field.pair_strains(trap, victims).max() >= LEAST_TRAP_PULL:
                others = [*table[: suspect.number], *table[suspect.number + 1 :], at]
                if not (yield from _first_lost(others, outline)):
                    self._trap = suspect
                    return


def _table_met(placed: Placed) -> Sequence[Magnet]:
    """Return the table before anything went wrong. With the magnet still held, the nudges were the clump."""
    return placed.before if placed.held else placed.nudged


def _first_lost(magnets: Sequence[Magnet], outline: Outline) -> Generator[bool, None, frozenset[int]]:
    """Simulate released magnets in slices, and return the indices of the first that are lost, if any are."""
    yield True
    if field.is_at_rest(magnets):
        return frozenset()
    settling = SettlingRun(magnets, outline)
    while not (settling.is_done or settling.simulation.impacts):
        yield True
        settling.run(_SLICE, until_impact=True)
    return settling.result().lost
