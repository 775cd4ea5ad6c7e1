"""The puzzles of Magnetic Chess."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.puzzles.titles import TITLES

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"fit": FitPuzzle},
    titles=TITLES,
    bonus_goal=phrase("Puzzles", "Pick up three stones at most"),
    meets_bonus_goal=lambda seen: sum(seen["lost"]) <= 3,
)
