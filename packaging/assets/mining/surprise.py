"""Ranks candidates of one kind: the best has a solution that looks wrong, and little else to look at."""

from mdapp.core.puzzle import Puzzle
from mdapp.games.dance.puzzles.fog import FogPuzzle
from mdapp.games.dance.puzzles.race import Choice, RacePosition, winning_moves
from mdapp.games.dance.puzzles.win import WinPuzzle
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.waz.puzzles.corner import NarrowDownPuzzle
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.puzzles.search import best_card_or_witch
from mining.obvious import FIT_TRIES, greedy_guesses, widest_gap_success

MOST_TRAPS = 3  # wrong moves that catch the eye; more add nothing
CLUTTER = 0.05  # the cost of each further thing to look at


def surprise(puzzle: Puzzle) -> float:
    """Return how wrong the solution looks at first, from 0 to 1, less the cost of the puzzle's size."""
    match puzzle:
        case GuessPuzzle():
            guesses, answer = set(greedy_guesses(puzzle)), puzzle.witch_sets.sets_in_mask(puzzle.answers())[0]
            size = puzzle.depth() + sum(clue.waz for clue in puzzle.clues)
            return 1 - (answer in guesses) / len(guesses) - CLUTTER * size
        case NarrowDownPuzzle():
            position = puzzle.search_position
            parts = position.successors(best_card_or_witch(position, puzzle.par)).values()
            left, count = max(each.candidates.bit_count() for each in parts), position.candidates.bit_count()
            return left / count - CLUTTER * count
        case WinPuzzle():
            race = puzzle.as_race_position
            right, moves = winning_moves(race)[0], [move for move, _ in race.successors()]
            traps = sum(_is_eye_catching(race, move) for move in moves if move != right)
            return (
                min(traps, MOST_TRAPS) / MOST_TRAPS
                - _is_eye_catching(race, right) / 2
                - CLUTTER * len(puzzle.circle)
            )
        case FogPuzzle():
            taken = set(puzzle.circle)
            for start, end in puzzle.steps:
                taken = taken - {start} | {end}
            pips = [0, *(end - start for start, end in puzzle.steps)]
            own = (at for at, colour in puzzle.circle.items() if colour == puzzle.colours[0])
            likely = taken & {(at + count) % SPACES for at in own for count in pips}
            return len(likely.difference(*puzzle.possible_answers())) / len(pips)
        case FitPuzzle():
            return 1 - widest_gap_success(puzzle, FIT_TRIES) - CLUTTER * len(puzzle.table)
    return 0


def _is_eye_catching(race: RacePosition, move: Choice) -> bool:
    """True for what a player tries first: a right takeoff, a shove, or moving a witch past her cliff."""
    (space, cliff), circle, die = move, dict(race.circle), race.dice[0]
    if cliff:
        return circle[space] == cliff
    is_past = circle[space] != race.colours[0] and die >= min_takeoff_roll(space, circle[space])
    return is_past or (space + die) % SPACES in circle
