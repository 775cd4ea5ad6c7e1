"""Why magnets were lost: which moved first, and what it set off. No Qt."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.table.playback import DropPlayback, has_moved
from mdapp.physics.magnet import Magnet


class LossTrigger(Enum):
    """The first thing that went wrong in a move that lost magnets."""

    MOVED = auto()  # a magnet slid, and clumped
    PUSHED_OUT = auto()  # a magnet crossed the string, with no clump
    LEAPT = auto()  # a magnet jumped up to the hand
    TOUCHED = auto()  # the magnet was placed on another


@dataclass(frozen=True)
class LossCause:
    """Why a move lost magnets: what started it, and how each magnet moved."""

    trigger: LossTrigger
    # Where each magnet started and where it ended, in the order of moving.
    tracks: tuple[tuple[Magnet, Magnet], ...]


def find_loss_cause(placed: Placed, playback: DropPlayback) -> LossCause | None:
    """Return why a move lost magnets, or None. `playback` is of what the hand left on the table."""
    if not placed.is_loss:
        return None
    outcome, times = playback.final_result(), playback.first_move_times()
    left = [number for number in range(len(placed.before)) if number not in placed.caught]
    starts = [placed.before[number] for number in left] + [placed.at] * (not placed.held)
    if placed.held:  # what the hand moved came before the playback, the nearest first
        times |= {
            index: -1 / (1 + starts[index].distance(placed.at))
            for index, number in enumerate(left)
            if has_moved(placed.before[number], placed.nudged[number])
        }
    first = sorted(times, key=times.__getitem__)[:1]
    order = sorted(outcome.lost.union(first), key=lambda index: (times.get(index, math.inf), index))
    ways = [(placed.before[number], placed.at) for number in placed.caught]
    ways += [(starts[index], outcome.magnets[index]) for index in order]
    return LossCause(find_loss_trigger(placed, playback), tuple(ways)) if ways else None


def find_loss_trigger(placed: Placed, playback: DropPlayback) -> LossTrigger:
    """Return what began a loss. The playback must have reached its first impact, or its end."""
    if placed.caught:
        return LossTrigger.LEAPT
    if not playback.impacts:
        return LossTrigger.PUSHED_OUT
    return LossTrigger.TOUCHED if playback.impacts[0].time == 0 and not placed.held else LossTrigger.MOVED
