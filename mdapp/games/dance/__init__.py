"""Magic Dance: a race in which every witch looks the same."""

from mdapp.core.game import Game
from mdapp.core.phrases import phrase

GAME = Game(
    key="dance",
    package=__name__,
    title=phrase("Dance", "Magic Dance"),
    blurb=phrase("Dance", "All the witches look alike. Which ones are yours?"),
    fewest_players=2,
)
