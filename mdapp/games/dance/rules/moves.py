"""The options and moves of a Magic Dance record."""

from typing import Annotated, Literal

from pydantic import Field

from mdapp.core.phrases import phrase
from mdapp.core.questions import SHORT, TOGETHER, Draft, Labelled, Question
from mdapp.core.rules import SinceFormat
from mdapp.core.schema import Move, Number, Whole
from mdapp.core.seats import Colour
from mdapp.core.together import FamilyOptions
from mdapp.games.dance.rules.board import CLIFF_LENGTH, SPACES, WITCHES_BY_PLAYERS

Space = Annotated[Whole, Field(ge=0, lt=SPACES)]
ReminderCount = Annotated[Whole, Field(ge=0, le=99)]


def usual_witches(draft: Draft) -> int:
    """Return each player's witches in the draft's variant."""
    printed = WITCHES_BY_PLAYERS[len(draft.seats)]
    return (printed + 1) // 2 if draft.variant == SHORT else printed


def _witch_counts(draft: Draft) -> Labelled[int | None]:
    usual = usual_witches(draft)
    fewer = [(str(count), count) for count in range(1, usual)]
    #: The number of witches in the printed rules.
    return [*fewer, (phrase("Dance", "{count} (classic)").fill(count=usual), None)]


class Options(FamilyOptions):
    neutrals: tuple[Colour, ...] = ()
    witches: Annotated[
        Annotated[Whole, Field(ge=1, le=CLIFF_LENGTH)] | None,
        Question(
            phrase("Dance", "Witches per player"),
            _witch_counts,
            note=phrase("Dance", "There are fewer witches to remember."),
            picture="dance/witch_flying",
            is_asked=lambda draft: draft.variant != TOGETHER,
        ),
    ] = None
    showing: tuple[Colour, ...] = ()
    reveal_seconds: Annotated[
        Annotated[Number, Field(gt=0, le=10)] | None,
        Question(
            phrase("Dance", "Show each witch's colour for longer"),
            note=phrase("Dance", "A witch shows her colour for four seconds."),
            picture="dance/eye",
            key="long_reveal",
            when_on=4.0,
        ),
    ] = None
    # By colour, how many reminders of their own witches its player may use.
    looks: Annotated[dict[Colour, ReminderCount], SinceFormat(2)] = Field(default_factory=dict)
    # The spaces on which a computer's moves are hidden from people. The journey's marsh has them.
    fog_spaces: Annotated[tuple[Space, ...], Field(max_length=SPACES), SinceFormat(4)] = ()

    @property
    def unmasked(self) -> tuple[Colour, ...]:
        """The colours whose witches wear no masks."""
        return (*self.showing, *self.little_ones)


class Roll(Move):
    do: Literal["roll"] = "roll"
    die: Annotated[Whole, Field(ge=1, le=6)]


class EnterWitch(Move):
    do: Literal["enter"] = "enter"
    colour: Colour


class MoveWitch(Move):
    do: Literal["step"] = "step"
    space: Space = Field(validation_alias="from", serialization_alias="from")


class Takeoff(Move):
    do: Literal["takeoff"] = "takeoff"
    space: Space = Field(validation_alias="from", serialization_alias="from")
    strip: Colour


class Peek(Move):
    do: Literal["peek"] = "peek"
    at: Space


class ShowAllWitches(Move):
    """This move shows every witch's colour to everybody, after a break. It does not use up the turn."""

    do: Literal["remind"] = "remind"


class UseReminder(Move):
    """This move privately shows the current player their own witches. It does not use up the turn."""

    do: Literal["look"] = "look"
