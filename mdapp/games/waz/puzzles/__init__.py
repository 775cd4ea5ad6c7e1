"""The puzzles of Waz Baraz."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.waz.puzzles.corner import NarrowDownPuzzle
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.puzzles.titles import TITLES

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"name": GuessPuzzle, "corner": NarrowDownPuzzle},
    titles=TITLES,
    bonus_goal=phrase("Puzzles", "Make no wrong guess"),
    meets_bonus_goal=lambda seen: not seen["wrong"],
)
