"""The options and moves of a Waz Baraz record."""

from typing import Annotated, Literal

from pydantic import Field

from mdapp.core.phrases import phrase
from mdapp.core.questions import SHORT, Question
from mdapp.core.rules import SinceFormat
from mdapp.core.schema import Flag, Move, Whole
from mdapp.core.together import FamilyOptions
from mdapp.games.waz.rules.circle import CARDS_DEALT, DECK, SPACES

Witch = Annotated[Whole, Field(ge=1, lt=SPACES)]
Card = Annotated[Whole, Field(ge=min(DECK), le=max(DECK))]


class Options(FamilyOptions):
    secrets: Annotated[
        Whole,
        Field(ge=2, le=3),
        Question(
            phrase("WazSetup", "The Master hides"),
            [(phrase("WazSetup", "Two witches"), 2), (phrase("WazSetup", "Three witches (hard)"), 3)],
            is_house_rule=False,
        ),
    ] = 2
    track: Annotated[
        Whole,
        Field(ge=5, le=SPACES),
        Question(
            phrase("WazSetup", "Play to"),
            [(phrase("WazSetup", "%n points").fill(count), count) for count in (15, SPACES)],
            default=SPACES,
            note=phrase("WazSetup", "A flag marks the finish."),
            picture="waz/flag",
            is_asked=lambda draft: draft.variant != SHORT,
        ),
    ] = SPACES
    patience: Annotated[
        Flag,
        Question(
            phrase("WazSetup", "No wild guessing"),
            note=phrase("WazSetup", "After a wrong guess, you may not guess again until the next lap."),
            picture="badges/sly_master",
        ),
    ] = False
    notebook: Annotated[
        Flag,
        Question(
            phrase("WazSetup", "Notebook"),
            note=phrase("WazSetup", "The round's answers are drawn on the circle, and you can mark cards."),
            picture="home/history",
        ),
    ] = False
    permanent_master: Flag = False  # seat 0 stays the Master, so one other seat is enough
    # The most cards for a seat.
    hand_size: Annotated[Whole, Field(ge=1, le=CARDS_DEALT), SinceFormat(2)] = CARDS_DEALT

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
