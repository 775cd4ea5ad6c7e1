"""Who sits at the table."""

import unicodedata
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, Strict

from mdapp.core.schema import Schema, fold_keyword

MAX_SEATS = 6
MAX_NAME_LENGTH = 200


class Keyword(StrEnum):
    """One of a fixed set of words, which a file may spell in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if member == fold_keyword(value)), None)


class Colour(Keyword):
    """The six colours, clockwise round the table."""

    BLUE = "blue"
    LIGHT_BLUE = "light_blue"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"
    PINK = "pink"


class Level(Keyword):
    """How well a computer plays. `random` is a baseline for measurements."""

    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Seat(Schema):
    name: Annotated[str, Strict(), Field(max_length=MAX_NAME_LENGTH)]
    colour: Colour
    bot: Level | None = None

    @property
    def is_person(self) -> bool:
        return self.bot is None

    @property
    def person(self) -> str:
        """What tells people apart: the name, however it was typed, or else the colour."""
        name = unicodedata.normalize("NFKC", self.name).casefold()
        return " ".join(name.split()) or self.colour.replace("_", " ")


Seats = tuple[Seat, ...]
