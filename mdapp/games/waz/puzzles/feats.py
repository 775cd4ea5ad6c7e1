"""The third stars for games against the journey's rivals."""

from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Attempt, Feat
from mdapp.games.waz.rules.events import Guessed, PrivateQuestionAsked


def _never_guessed_wrong(match: Attempt, seat: int) -> bool:
    return all(each.right for each in match.events if isinstance(each, Guessed) and each.seat == seat)


def _asked_on_start(match: Attempt, seat: int) -> bool:
    return any(isinstance(each, PrivateQuestionAsked) and each.seat == seat for each in match.events)


FEATS = {
    "sure": Feat(phrase("Puzzles", "Make no wrong guess"), _never_guessed_wrong),
    "question": Feat(phrase("Puzzles", "Land on Start and ask in secret"), _asked_on_start),
}
