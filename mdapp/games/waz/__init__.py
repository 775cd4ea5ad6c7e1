"""Waz Baraz: deduction round a circle of cards."""

from mdapp.core.game import Game
from mdapp.core.phrases import phrase

GAME = Game(
    key="waz",
    package=__name__,
    title=phrase("Waz", "Waz Baraz"),
    blurb=phrase("Waz", "The Master has chosen in secret. Can you work out whom?"),
    fewest_players=3,
)
