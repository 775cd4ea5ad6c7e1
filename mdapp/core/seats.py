"""Seats, and the colours, avatars, computer levels and boosts that they have."""

import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, Strict, field_validator

from mdapp.core.schema import DefaultIfInvalid, Flag, Schema, Whole, normalise_keyword

MAX_SEATS = 6
MAX_NAME_LENGTH = 200
LONGEST_HEAD_START = 3


class Keyword(StrEnum):
    """A string enum whose values a file may spell in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if member == normalise_keyword(value)), None)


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


COMPUTER_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)  # that the window offers


class Avatar(Keyword):
    GIRL = "girl"
    BOY = "boy"
    WITCH = "witch"
    WIZARD = "wizard"
    GRANNY = "granny"
    WOODSMAN = "woodsman"
    FAIRY = "fairy"
    ELF = "elf"
    QUEEN = "queen"
    KNIGHT = "knight"
    PIRATE = "pirate"
    GNOME = "gnome"
    GHOST = "ghost"
    PUMPKIN = "pumpkin"
    DRAGON = "dragon"
    HEDGEHOG = "hedgehog"
    TROLL = "troll"
    IMP = "imp"
    UNICORN = "unicorn"
    MOON = "moon"


class Character(Keyword):
    """The journey's rivals, who are met nowhere else."""

    GOOSE = "goose"
    WISP = "wisp"
    BADGER = "badger"
    MOLE = "mole"
    GOAT = "goat"
    WALPURGA = "walpurga"


AVATAR_STARS = {Avatar.TROLL: 12, Avatar.IMP: 45, Avatar.UNICORN: 90, Avatar.MOON: 160}  # with so many stars


class Boost(Schema):
    """The advantages that a younger player gets. Each game's set-up turns them into its own options."""

    head_start: Annotated[Whole, Field(ge=0, le=LONGEST_HEAD_START)] = 0
    hints: Flag = False
    memory: Flag = False
    little_one: Annotated[Flag, DefaultIfInvalid] = False


class Seat(Schema):
    """A place at the table: its name and colour, and the person or computer level that plays it."""

    name: Annotated[str, Strict(), Field(max_length=MAX_NAME_LENGTH)]
    colour: Colour
    bot: Level | None = None
    member: Annotated[str | None, DefaultIfInvalid] = None  # the player's id; a guest has none
    face: Annotated[Avatar | None, DefaultIfInvalid] = None
    help: Annotated[Boost | None, DefaultIfInvalid] = None
    partner: Annotated["Seat | None", DefaultIfInvalid] = None  # a second person, who makes it a pair
    rival: Annotated[Character | None, DefaultIfInvalid] = None  # whom a computer plays, on the journey

    @field_validator("partner")
    @classmethod
    def _as_one_person(cls, partner: "Seat | None") -> "Seat | None":
        return partner.players[0] if partner and partner.is_person else None

    @property
    def is_person(self) -> bool:
        return self.bot is None

    @property
    def is_guest(self) -> bool:
        """True for a person who joins the household only once a game begins."""
        return self.is_person and self.member is None

    @property
    def players(self) -> tuple["Seat", ...]:
        """Whoever holds the seat, each on their own and in the seat's colour: one, or the two of a pair."""
        if not self.partner:
            return (self,)
        pair = (self, self.partner) if self.is_person else (self,)
        return tuple(each.model_copy(update={"colour": self.colour, "partner": None}) for each in pair)

    def held_by(self, first: "Seat", partner: "Seat | None" = None) -> "Seat":
        """Return the seat, in its own colour, with another player or a pair in it."""
        partner = partner and partner.model_copy(update={"colour": self.colour, "partner": None})
        return first.model_copy(update={"colour": self.colour, "partner": partner})

    def map_players(self, change: Callable[["Seat"], "Seat"]) -> "Seat":
        """Return the seat with a function applied to its player, or to each of its pair."""
        return self.held_by(*map(change, self.players))

    @property
    def boost(self) -> Boost:
        """The player's boost. A pair has the hints and voice of either, but only an edge that both have."""
        own = (self.help if self.is_person else None) or Boost()
        if not (self.partner and self.is_person):
            return own
        other = self.partner.boost
        return Boost(
            head_start=min(own.head_start, other.head_start),
            hints=own.hints or other.hints,
            memory=own.memory and other.memory,
            little_one=own.little_one or other.little_one,
        )

    @property
    def has_edge(self) -> bool:
        """True for a little one who plays without a partner."""
        return self.boost.little_one and not self.partner

    @property
    def has_little_one(self) -> bool:
        return self.boost.little_one or bool(
            self.partner and self.is_person and self.partner.boost.little_one
        )

    @property
    def normalised_name(self) -> str:
        """The name with case and spacing evened out, for comparing; the colour if there is no name."""
        name = unicodedata.normalize("NFKC", self.name).casefold()
        return " ".join(name.split()) or self.colour.replace("_", " ")

    @property
    def player_key(self) -> str:
        """Tells the people at a table apart, guests too. A guest's key is never a player's id."""
        return self.member or f"Guest {self.face} {self.name or self.colour}"

    @property
    def player_ids(self) -> tuple[str, ...]:
        """The ids of the players who hold the seat. A guest or a computer has none."""
        return tuple(each.member for each in (self, self.partner) if each and each.member and self.is_person)

    def with_legacy_id(self) -> "Seat":
        """Return the seat of an older file, which knows a person by the name that they first had."""

        def with_id(player: Seat) -> Seat:
            needs_id = player.is_person and not player.member
            return player.model_copy(update={"member": player.normalised_name}) if needs_id else player

        return self.map_players(with_id)


Seats = tuple[Seat, ...]


class SharedSeat(Seat):
    """A seat with all who share its result after a change of hands. It is shown, but never saved."""

    sharers: Seats

    @property
    def players(self) -> Seats:
        return self.sharers


def people_at(seats: Iterable[Seat]) -> Seats:
    """Return the people in these seats, each once and on their own."""
    people: dict[str, Seat] = {}
    for player in (player for seat in seats for player in seat.players if player.is_person):
        people.setdefault(player.player_key, player)
    return tuple(people.values())
