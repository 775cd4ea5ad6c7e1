"""Magnetic Chess: placing magnets inside a string without clumping them."""

from mdapp.core.game import Game
from mdapp.core.phrases import phrase

GAME = Game(
    key="magnets",
    package=__name__,
    title=phrase("Magnets", "Magnetic Chess"),
    blurb=phrase("Magnets", "Lay down your stones. Hold your breath."),
    fewest_players=2,
)
