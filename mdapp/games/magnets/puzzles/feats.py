"""The third stars for games against the journey's rivals."""

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Attempt, Feat
from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.setup import GIANT


def _placed_giant_well(match: Attempt, seat: int) -> bool:
    own = (each for each in match.events if isinstance(each, Placed) and each.seat == seat)
    return not any(placed.is_loss for placed in own if placed.at.size == GIANT)


FEATS = {
    "careful": Feat.from_statistics(
        phrase("Puzzles", "Pick up no more than three magnets"), lambda seen: sum(seen["lost"]) <= 3
    ),
    "giant": Feat(phrase("Puzzles", "Place your giant magnet without a clump"), _placed_giant_well),
}
