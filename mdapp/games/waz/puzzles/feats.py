"""The third stars for games against the journey's rivals."""

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Feat

FEATS = {
    "sure": Feat.from_statistics(phrase("Puzzles", "No wrong guesses"), lambda seen: not seen["wrong"]),
    "question": Feat.from_statistics(
        phrase("Puzzles", "Land on Start and ask an extra question"), lambda seen: bool(seen["whispers"])
    ),
}
