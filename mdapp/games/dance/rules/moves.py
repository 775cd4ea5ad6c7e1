"""The options and moves of a Magic Dance record."""

from typing import Annotated, Literal

from pydantic import Field

from mdapp.core.schema import Move, Number, Schema, Whole
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES, STRIP_LENGTH

Space = Annotated[Whole, Field(ge=0, lt=SPACES)]


class Options(Schema):
    neutrals: tuple[Colour, ...] = ()
    # House rules.
    witches: Annotated[Whole, Field(ge=1, le=STRIP_LENGTH)] | None = None
    showing: tuple[Colour, ...] = ()
    reveal_seconds: Annotated[Number, Field(gt=0, le=10)] | None = None
    # By colour, how often its player may look in private at which witches are his.
    looks: dict[Colour, Annotated[Whole, Field(ge=0, le=99)]] = Field(default_factory=dict)


class Roll(Move):
    do: Literal["roll"] = "roll"
    die: Annotated[Whole, Field(ge=1, le=6)]


class Enter(Move):
    do: Literal["enter"] = "enter"
    colour: Colour


class Step(Move):
    do: Literal["step"] = "step"
    space: Space = Field(validation_alias="from", serialization_alias="from")


class Takeoff(Move):
    do: Literal["takeoff"] = "takeoff"
    space: Space = Field(validation_alias="from", serialization_alias="from")
    strip: Colour


class Peek(Move):
    do: Literal["peek"] = "peek"
    at: Space


class Remind(Move):
    """Shows every witch to everybody, after a break. It is not the turn's move."""

    do: Literal["remind"] = "remind"


class Look(Move):
    """Shows the mover, and nobody else, which witches are his. It is not the turn's move."""

    do: Literal["look"] = "look"
