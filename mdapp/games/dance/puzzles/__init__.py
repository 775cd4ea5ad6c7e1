"""The puzzles of Magic Dance."""

from pathlib import Path

from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.dance.puzzles.feats import FEATS
from mdapp.games.dance.puzzles.fog import FogPuzzle
from mdapp.games.dance.puzzles.follow import FollowWitchesPuzzle
from mdapp.games.dance.puzzles.stop import StopPuzzle
from mdapp.games.dance.puzzles.titles import TITLES
from mdapp.games.dance.puzzles.win import WinPuzzle

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"follow": FollowWitchesPuzzle, "win": WinPuzzle, "fog": FogPuzzle, "stop": StopPuzzle},
    titles=TITLES,
    feats=FEATS,
)
