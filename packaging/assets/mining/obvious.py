"""Whether a puzzle falls to the first way that a player would try. A twist is measured as its parent."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np

from mdapp.core.puzzle import Attempt, Puzzle, run_attempt
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seat
from mdapp.games.dance.puzzles.race import winning_moves
from mdapp.games.dance.puzzles.win import WinPuzzle
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll
from mdapp.games.magnets.bots.perception import candidate_spots, magnet_at
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import clamp_inside
from mdapp.games.waz.puzzles.corner import NarrowDownPuzzle
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.physics.field import Dipoles, Vectors
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

FIT_TRIES, FIT_SHARE = 40, 0.3


def is_obvious(puzzle: Puzzle) -> bool:
    """Return false too for a dance to follow, which has no way to it but watching."""
    match puzzle:
        case GuessPuzzle():
            return set(greedy_guesses(puzzle)) == set(puzzle.witch_sets.sets_in_mask(puzzle.answers()))
        case NarrowDownPuzzle():
            return not puzzle.is_trap
        case WinPuzzle():
            return _is_race_obvious(puzzle)
        case FitPuzzle():
            return widest_gap_success(puzzle, FIT_TRIES) > FIT_SHARE
    return False


def greedy_guesses(puzzle: GuessPuzzle) -> Iterator[tuple[int, ...]]:
    """Take each clue's last witch, and then whoever is in the most open clues. Ties go every way."""
    free = set(WITCHES).difference(*(clue.witches for clue in puzzle.clues if not clue.waz))
    groups = [free.intersection(clue.witches) for clue in puzzle.clues if clue.waz]

    def fill(taken: set[int]) -> Iterator[tuple[int, ...]]:
        if len(taken) >= puzzle.secrets:
            yield tuple(sorted(taken))
            return
        unexplained = [group for group in groups if group.isdisjoint(taken)]
        counts = {witch: sum(witch in group for group in unexplained) for witch in free - taken}
        for witch, count in counts.items():
            if count == max(counts.values()):
                yield from fill(taken | {witch})

    return fill({min(group) for group in groups if len(group) == 1})


def _is_race_obvious(puzzle: WinPuzzle) -> bool:
    """True if the right move is one that takes a witch of the solver's home, or nearest to it."""
    own, die = puzzle.colours[0], puzzle.dice[0]
    spaces = [space for space, colour in puzzle.circle.items() if colour == own]
    ways: dict[tuple[int, Colour | None], int] = {
        (space, None): min_takeoff_roll((space + die) % SPACES, own) for space in spaces
    }
    ways |= {(space, own): 0 for space in spaces if min_takeoff_roll(space, own) <= die}
    return any(ways.get(move) == min(ways.values()) for move in winning_moves(puzzle.as_race_position))


def widest_gap_success(puzzle: FitPuzzle, tries: int) -> float:
    """Return how often it works to put each magnet into the widest gap, with a heading at random."""
    rng, solver = Random(0), Seat(name="", colour=Colour.BLUE)

    def place(match: Attempt) -> Move:
        view = match.view()
        size, lying = view.playable_sizes[-1], Dipoles.from_magnets(view.table).positions
        spots = _fine_spots(view.outline, size)
        widest = spots[np.abs(spots[:, None] - lying).min(1).argmax()]
        return Place.from_magnet(clamp_inside(magnet_at(widest, rng.uniform(0, 360), size), view.outline))

    attempts = (puzzle.start_attempt(MAGNETS, solver) for _ in range(tries))
    return sum(run_attempt(puzzle, attempt, place).is_solved for attempt in attempts) / tries


@lru_cache(maxsize=64)
def _fine_spots(outline: Outline, size: float) -> Vectors:
    width, depth = map(round, outline.extent)
    grid = (Magnet(x, y, 0, size) for x in range(-width, width, 2) for y in range(-depth, depth, 2))
    return np.array(
        [*candidate_spots(outline, size), *(complex(*at[:2]) for at in grid if outline.contains(at))]
    )
