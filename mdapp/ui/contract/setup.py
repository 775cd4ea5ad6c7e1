"""The questions that a game asks before it begins."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mdapp.core.schema import Schema
from mdapp.core.seats import Seats
from mdapp.ui.i18n.text import translate

OptionsT = TypeVar("OptionsT", bound=Schema)

Picked = Mapping[str, Any]  # a value for each choice's key; plain JSON, as it is remembered


@dataclass(frozen=True)
class Choice:
    """A question in set-up. With no `answers` it is a tick box; else the first is the default."""

    key: str
    label: str
    answers: Sequence[tuple[str, object]] = ()
    house_rule: bool = False  # folded away
    note: str = ""

    def answer_in(self, picked: Picked) -> object:
        """The picked value if it is on offer, or else the default."""
        values = [value for _, value in self.answers] or [False, True]
        return next(
            (value for value in values if self.key in picked and value == picked[self.key]), values[0]
        )


class Setup(ABC, Generic[OptionsT]):
    @abstractmethod
    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        """Asked again after every change, so one question may depend on another."""

    @abstractmethod
    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, OptionsT]:
        """The match's seats and options, from the players with the starter first and the answers."""

    def starter_question(self) -> str:
        return translate("Setup", "Who starts?")

    def remark(self, seats: Seats, picked: Picked) -> str:
        """Anything that set-up should say about playing with these seats."""
        return ""

    def again(self, seats: Seats, options: OptionsT) -> tuple[Seats, OptionsT]:
        """The same game with the start passed on."""
        return (*seats[1:], seats[0]), options
