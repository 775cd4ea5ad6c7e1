"""The puzzles of Magic Dance."""

from pathlib import Path

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Puzzles
from mdapp.games.dance.puzzles.follow import Follow
from mdapp.games.dance.puzzles.titles import TITLES
from mdapp.games.dance.puzzles.win import Win

PUZZLES = Puzzles(
    Path(__file__).parent,
    kinds={"follow": Follow, "win": Win},
    titles=TITLES,
    feat=phrase("Puzzles", "Fly no wrong witch"),
    has_feat=lambda seen: all(seen["takeoffs"]),
)
