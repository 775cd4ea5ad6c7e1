"""The options and moves of a Waz Baraz record."""

from typing import Annotated, Literal, Self

from pydantic import Field

from mdapp.core.errors import IllegalSetupError
from mdapp.core.phrases import phrase
from mdapp.core.questions import SHORT, TOGETHER, Draft, Question
from mdapp.core.rules import SinceFormat
from mdapp.core.schema import DefaultIfInvalid, Flag, Move, Whole
from mdapp.core.together import FamilyOptions
from mdapp.games.waz.rules.circle import CARDS_DEALT, DECK, SPACES
from mdapp.games.waz.rules.levels import LEVELS

Witch = Annotated[Whole, Field(ge=1, lt=SPACES)]
Card = Annotated[Whole, Field(ge=min(DECK), le=max(DECK))]

SET_BY_LEVEL = ("secrets", "notebook", "track", "permanent_master")
AGAINST_LEVEL = phrase("Waz", 'With "together" at "{level}", the option "{name}" can only be {value}.')


def _is_competitive(draft: Draft) -> bool:
    return draft.variant != TOGETHER


class Options(FamilyOptions):
    secrets: Annotated[
        Whole,
        Field(ge=2, le=3),
        Question(
            #: How many there are.
            phrase("WazSetup", "Secret witches"),
            #: Secret witches.
            [
                (phrase("WazSetup", "Two"), 2),
                (
                    #: Secret witches.
                    phrase("WazSetup", "Three (hard)"),
                    3,
                ),
            ],
            is_asked=_is_competitive,
            is_house_rule=False,
        ),
    ] = 2
    track: Annotated[
        Whole,
        Field(ge=5, le=SPACES),
        Question(
            phrase("WazSetup", "Points to win"),
            [(phrase("WazSetup", "%n points").fill(count), count) for count in (15, SPACES)],
            default=SPACES,
            note=phrase("WazSetup", "The flag shows how far your cone must go to win."),
            picture="waz/flag",
            is_asked=lambda draft: draft.variant not in (SHORT, TOGETHER),
        ),
    ] = SPACES
    patience: Annotated[
        Flag,
        Question(
            phrase("WazSetup", "No wild guessing"),
            note=phrase("WazSetup", "After a wrong guess, you can't guess until a card reaches Start."),
            picture="badges/sly_master",
            is_asked=_is_competitive,
        ),
    ] = False
    notebook: Annotated[
        Flag,
        Question(
            phrase("WazSetup", "Show all clues"),
            note=phrase("WazSetup", "Every clue stays on the table, and you can mark the witches."),
            picture="home/history",
            is_asked=_is_competitive,
        ),
    ] = False
    permanent_master: Flag = False  # seat 0 stays the Master, so one other seat is enough
    # The most cards for a seat.
    hand_size: Annotated[Whole, Field(ge=1, le=CARDS_DEALT), SinceFormat(2)] = CARDS_DEALT
    # A clue also tells how many secret witches it holds. The journey's forest has this.
    counting: Annotated[Flag, SinceFormat(4)] = False

    def as_played(self) -> Self:
        """Return the options with all that a level fixes. A contradiction raises `IllegalSetupError`."""
        if not self.together:
            return self
        level = LEVELS[self.together]
        fixed = type(self)(
            secrets=level.secrets, notebook=level.notebook, track=level.track, permanent_master=True
        )
        for name in SET_BY_LEVEL:
            if name in self.model_fields_set and getattr(self, name) != (value := getattr(fixed, name)):
                refusal = AGAINST_LEVEL.fill(level=self.together.value, name=name, value=str(value).lower())
                raise IllegalSetupError(refusal)
        return self.updated_with(fixed)

    def head_start(self, players: int) -> int:
        """Return the points with which the first Master begins."""
        return LEVELS[self.together].head_starts[players - 2] if self.together else 0

    def cards_per_player(self, players: int) -> int:
        return min(self.hand_size, CARDS_DEALT // (players - 1))


class Deal(Move):
    do: Literal["deal"] = "deal"
    marker: Card
    hands: tuple[tuple[Card, ...], ...]


class PickSecrets(Move):
    do: Literal["choose"] = "choose"
    witches: tuple[Witch, ...]


class Guess(Move):
    do: Literal["guess"] = "guess"
    witches: tuple[Witch, ...]


class PlayCard(Move):
    do: Literal["play"] = "play"
    card: Card


class Ask(Move):
    do: Literal["ask"] = "ask"
    witch: Witch | None


class EndTurn(Move):
    do: Literal["end"] = "end"
    idea: Annotated[tuple[Witch, ...], DefaultIfInvalid] = ()  # a guess that is left to the next of a team
