"""The questions that a game asks before it begins."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Generic, Self, TypeVar

from mdapp.core.schema import Schema
from mdapp.core.seats import Seats
from mdapp.ui.i18n.text import translate

OptionsT = TypeVar("OptionsT", bound=Schema)

PRINTED, SHORT = "printed", "short"

Picked = Mapping[str, Any]  # a value for each choice's key; plain JSON, as it is remembered


@dataclass(frozen=True)
class Choice:
    """A question in set-up. With no `answers` it is a tick box; else the first is the default."""

    key: str
    label: str
    answers: Sequence[tuple[str, object]] = ()
    house_rule: bool = False  # folded away
    note: str = ""  # what it does
    picture: str = ""

    def answer_in(self, picked: Picked) -> object:
        """The picked value if it is on offer, or else the default."""
        values = [value for _, value in self.answers] or [False, True]
        return next(
            (value for value in values if self.key in picked and value == picked[self.key]), values[0]
        )


@dataclass(frozen=True)
class Way:
    """A way to play, on a picture card. The one that is taken is `picked["way"]`."""

    key: str
    title: str
    picture: str
    players: range
    blurb: str
    usual_from: int | None = None  # so many players get it, until they pick another

    @classmethod
    def as_printed(cls, picture: str, players: range, blurb: str) -> Self:
        return cls(PRINTED, translate("Setup", "As printed"), picture, players, blurb)

    @classmethod
    def short(cls, picture: str, players: range, blurb: str) -> Self:
        return cls(SHORT, translate("Setup", "Short game"), picture, players, blurb)


def pace(seats: Seats, *, person: float, computer: float) -> float:
    """The minutes of an average turn, from the seconds that each kind of player takes."""
    return fmean(person if seat.is_person else computer for seat in seats) / 60


class Setup(ABC, Generic[OptionsT]):
    @abstractmethod
    def ways(self) -> Sequence[Way]:
        """The printed game first."""

    @abstractmethod
    def minutes(self, seats: Seats, options: OptionsT) -> float:
        """How long such a game takes."""

    @abstractmethod
    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        """Asked again after every change, so one question may depend on another."""

    @abstractmethod
    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, OptionsT]:
        """The match's seats and options, from the answers and the players, with the starter first."""

    def way_for(self, players: int, wanted: object) -> Way | None:
        """The wanted way if so many can play it, or else the usual one for them."""
        fitting = [way for way in self.ways() if players in way.players]
        usual = [way for way in fitting if way.usual_from and players >= way.usual_from] + fitting
        return next((way for way in fitting if way.key == wanted), next(iter(usual), None))

    def arrange(self, seats: Seats, picked: Picked) -> tuple[Seats, OptionsT]:
        """As `prepare`, with the usual answer to whatever has not been picked."""
        way = self.way_for(len(seats), picked.get("way"))
        assert way
        picked = {**picked, "way": way.key}
        answers = {choice.key: choice.answer_in(picked) for choice in self.choices(seats, picked)}
        return self.prepare(seats, answers | {"way": way.key})

    def length(self, seats: Seats, picked: Picked) -> int:
        """In whole minutes, and no finer than an estimate deserves."""
        minutes = self.minutes(*self.arrange(seats, picked))
        return max(1, round(minutes)) if minutes < 12 else 5 * round(minutes / 5)

    def starter_question(self, seats: Seats, picked: Picked) -> str:
        return translate("Setup", "Who starts?")

    def remark(self, seats: Seats, picked: Picked) -> str:
        """Anything that set-up should say about playing with these seats."""
        return ""

    def again(self, seats: Seats, options: OptionsT) -> tuple[Seats, OptionsT]:
        """The same game with the start passed on."""
        return (*seats[1:], seats[0]), options
