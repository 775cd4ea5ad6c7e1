"""The puzzles of Waz Baraz."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Puzzles
from mdapp.games.waz.puzzles.corner import Corner
from mdapp.games.waz.puzzles.name import Name
from mdapp.games.waz.puzzles.titles import TITLES

PUZZLES = Puzzles(
    Path(__file__).parent,
    kinds={"name": Name, "corner": Corner},
    titles=TITLES,
    feat=phrase("Puzzles", "Make no wrong guess"),
    has_feat=lambda seen: not seen["wrong"],
)
