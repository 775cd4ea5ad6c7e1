"""The puzzles of Magic Dance."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.dance.puzzles.follow import FollowWitchesPuzzle
from mdapp.games.dance.puzzles.titles import TITLES
from mdapp.games.dance.puzzles.win import WinPuzzle

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"follow": FollowWitchesPuzzle, "win": WinPuzzle},
    titles=TITLES,
    bonus_goal=phrase("Puzzles", "Fly no wrong witch"),
    meets_bonus_goal=lambda seen: all(seen["takeoffs"]),
)
