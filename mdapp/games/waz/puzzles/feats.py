"""The third stars for games against the journey's rivals."""

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Attempt, Feat
from mdapp.games.waz.rules.events import PrivateQuestionAsked


def _asked_on_start(match: Attempt, seat: int) -> bool:
    return any(isinstance(each, PrivateQuestionAsked) and each.seat == seat for each in match.events)


FEATS = {
    "sure": Feat.from_statistics(phrase("Puzzles", "Make no wrong guess"), lambda seen: not seen["wrong"]),
    "question": Feat(phrase("Puzzles", "Land on Start and ask in secret"), _asked_on_start),
}
