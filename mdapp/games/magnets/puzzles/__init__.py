"""The puzzles of Magnetic Chess."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Puzzles
from mdapp.games.magnets.puzzles.fit import Fit
from mdapp.games.magnets.puzzles.titles import TITLES

PUZZLES = Puzzles(
    Path(__file__).parent,
    kinds={"fit": Fit},
    titles=TITLES,
    feat=phrase("Puzzles", "Pick up three stones at most"),
    has_feat=lambda seen: sum(seen["lost"]) <= 3,
)
