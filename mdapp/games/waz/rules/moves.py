"""The options and moves of a Waz Baraz record."""

from typing import Annotated, Literal

from pydantic import Field

from mdapp.core.schema import Flag, Move, Schema, Whole
from mdapp.games.waz.rules.circle import DEALT, DECK, SPACES

Witch = Annotated[Whole, Field(ge=1, lt=SPACES)]
Card = Annotated[Whole, Field(ge=min(DECK), le=max(DECK))]


class Options(Schema):
    secrets: Annotated[Whole, Field(ge=2, le=3)] = 2
    # House rules.
    track: Annotated[Whole, Field(ge=5, le=SPACES)] = SPACES
    patience: Flag = False  # after a wrong guess, no other until the next lap
    notebook: Flag = False  # the round's answers stay on the table
    permanent_master: Flag = False  # seat 0 stays the Master, so one other seat is enough
    hand_size: Annotated[Whole, Field(ge=1, le=DEALT)] = DEALT  # the most cards that a seat is dealt

    def cards_each(self, players: int) -> int:
        return min(self.hand_size, DEALT // (players - 1))


class Deal(Move):
    do: Literal["deal"] = "deal"
    marker: Card
    hands: tuple[tuple[Card, ...], ...]


class Choose(Move):
    do: Literal["choose"] = "choose"
    witches: tuple[Witch, ...]


class Guess(Move):
    do: Literal["guess"] = "guess"
    witches: tuple[Witch, ...]


class Play(Move):
    do: Literal["play"] = "play"
    card: Card


class Ask(Move):
    do: Literal["ask"] = "ask"
    witch: Witch | None


class End(Move):
    do: Literal["end"] = "end"
