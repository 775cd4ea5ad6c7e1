"""The puzzles of Magnetic Chess."""

from pathlib import Path

from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.magnets.puzzles.feats import FEATS
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.puzzles.titles import TITLES

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"fit": FitPuzzle},
    titles=TITLES,
    feats=FEATS,
)
