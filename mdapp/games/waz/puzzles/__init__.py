"""The puzzles of Waz Baraz."""

from pathlib import Path

from mdapp.core.puzzle import PuzzleCollection
from mdapp.games.waz.puzzles.corner import NarrowDownPuzzle
from mdapp.games.waz.puzzles.count import CountPuzzle
from mdapp.games.waz.puzzles.feats import FEATS
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.puzzles.titles import TITLES
from mdapp.games.waz.puzzles.whisper import WhisperPuzzle

PUZZLES = PuzzleCollection(
    Path(__file__).parent,
    kinds={"name": GuessPuzzle, "corner": NarrowDownPuzzle, "count": CountPuzzle, "whisper": WhisperPuzzle},
    titles=TITLES,
    feats=FEATS,
)
