"""The options that the three games share for a family: playing as a team, and an edge for a little one."""

from collections.abc import Collection
from typing import Annotated

from mdapp.core.errors import IllegalSetupError
from mdapp.core.phrases import phrase
from mdapp.core.questions import TOGETHER, Question
from mdapp.core.rules import SinceFormat
from mdapp.core.schema import Schema
from mdapp.core.seats import Colour, Keyword, Seats

NOT_WITH_TOGETHER = phrase("Rules", 'The option "{name}" can\'t be used with the option "together".')
NOT_SEATED = phrase("Rules", '"little_ones" names a colour that nobody plays: {colour}.')


class Difficulty(Keyword):
    """The level of a co-operative game."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def harder(self) -> "Difficulty | None":
        return {Difficulty.EASY: Difficulty.MEDIUM, Difficulty.MEDIUM: Difficulty.HARD}.get(self)


DIFFICULTY_NAMES = {
    #: How hard a team's game is.
    Difficulty.EASY: phrase("Together", "Easy"),
    #: How hard a team's game is.
    Difficulty.MEDIUM: phrase("Together", "Medium"),
    #: How hard a team's game is.
    Difficulty.HARD: phrase("Together", "Hard"),
}
DIFFICULTY = Question(
    #: Asks for Easy, Medium or Hard.
    phrase("Together", "How hard?"),
    [(name, difficulty) for difficulty, name in DIFFICULTY_NAMES.items()],
    is_asked=lambda draft: draft.variant == TOGETHER,
    is_house_rule=False,
    key=TOGETHER,
)


class FamilyOptions(Schema):
    """The base of the options of a game that can be played as a team, and with a little one."""

    together: Annotated[Difficulty | None, DIFFICULTY, SinceFormat(4)] = None
    little_ones: Annotated[tuple[Colour, ...], SinceFormat(4)] = ()  # the seats that get the game's edge

    def check(self, seats: Seats, with_together: Collection[str]) -> None:
        """Refuse options that do not combine. Only the fields in `with_together` suit a co-operative game."""
        for colour in self.little_ones:
            if all(seat.colour != colour for seat in seats):
                raise IllegalSetupError(NOT_SEATED.fill(colour=colour.value))
        for name in self.as_json() if self.together else ():
            if name in type(self).model_fields and name not in ("together", *with_together):
                raise IllegalSetupError(NOT_WITH_TOGETHER.fill(name=name))
