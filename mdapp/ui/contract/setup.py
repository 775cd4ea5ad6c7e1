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

Answers = Mapping[str, Any]  # a value for each choice's key; plain JSON, as it is remembered


@dataclass(frozen=True)
class Choice:
    """A question in set-up. With no `answers` it is a tick box; else the first is the default."""

    key: str
    label: str
    answers: Sequence[tuple[str, object]] = ()
    is_house_rule: bool = False  # folded away
    note: str = ""  # what it does
    picture: str = ""

    def answer_in(self, answers: Answers) -> object:
        """The picked value if it is on offer, or else the default."""
        values = [value for _, value in self.answers] or [False, True]
        return next(
            (value for value in values if self.key in answers and value == answers[self.key]), values[0]
        )


@dataclass(frozen=True)
class Variant:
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


def minutes_per_turn(seats: Seats, *, person: float, computer: float) -> float:
    """The minutes of an average turn, from the seconds that each kind of player takes."""
    return fmean(person if seat.is_person else computer for seat in seats) / 60


class Setup(ABC, Generic[OptionsT]):
    @abstractmethod
    def variants(self) -> Sequence[Variant]:
        """The printed game first."""

    @abstractmethod
    def estimate_minutes(self, seats: Seats, options: OptionsT) -> float:
        """How long such a game takes."""

    @abstractmethod
    def choices(self, seats: Seats, answers: Answers) -> Sequence[Choice]:
        """Asked again after every change, so one question may depend on another."""

    @abstractmethod
    def prepare(self, seats: Seats, answers: Answers) -> tuple[Seats, OptionsT]:
        """The match's seats and options, from the answers and the players, with the starter first."""

    def variant_for(self, players: int, wanted: object) -> Variant | None:
        """The wanted way if so many can play it, or else the usual one for them."""
        fitting = [variant for variant in self.variants() if players in variant.players]
        usual = [
            variant for variant in fitting if variant.usual_from and players >= variant.usual_from
        ] + fitting
        return next((variant for variant in fitting if variant.key == wanted), next(iter(usual), None))

    def seats_and_options(self, seats: Seats, answers: Answers) -> tuple[Seats, OptionsT]:
        """As `prepare`, with the usual answer to whatever has not been picked."""
        variant = self.variant_for(len(seats), answers.get("way"))
        assert variant
        answers = {**answers, "way": variant.key}
        given = {choice.key: choice.answer_in(answers) for choice in self.choices(seats, answers)}
        return self.prepare(seats, given | {"way": variant.key})

    def rounded_minutes(self, seats: Seats, answers: Answers) -> int:
        """In whole minutes, and no finer than an estimate deserves."""
        minutes = self.estimate_minutes(*self.seats_and_options(seats, answers))
        return max(1, round(minutes)) if minutes < 12 else 5 * round(minutes / 5)

    def starter_question(self, seats: Seats, answers: Answers) -> str:
        return translate("Setup", "Who starts?")

    def remark(self, seats: Seats, answers: Answers) -> str:
        """Anything that set-up should say about playing with these seats."""
        return ""

    def rematch(self, seats: Seats, options: OptionsT) -> tuple[Seats, OptionsT]:
        """The same game with the start passed on."""
        return (*seats[1:], seats[0]), options
