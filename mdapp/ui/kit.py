"""What a game brings to the window: its table, its set-up questions and its rules in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QPainter

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.schema import Schema
from mdapp.core.seats import Seats
from mdapp.ui.text import translate

if TYPE_CHECKING:
    from mdapp.ui.table import Table

Picked = Mapping[str, Any]  # a value for each choice's key; plain JSON, as it is remembered

ILLUSTRATION = (280, 150)


@dataclass(frozen=True)
class Choice:
    """A question in set-up. With no `answers` it is a tick box; else the first is the default."""

    key: str
    label: str
    answers: Sequence[tuple[str, Any]] = ()
    house_rule: bool = False  # folded away
    note: str = ""

    def answer_in(self, picked: Picked) -> Any:
        """The picked value if it is on offer, or else the default."""
        values = [value for _, value in self.answers] or [False, True]
        return next(
            (value for value in values if self.key in picked and value == picked[self.key]), values[0]
        )


@dataclass(frozen=True)
class Section:
    """One idea on the rules page. `illustrate` paints into a box of the size `ILLUSTRATION`."""

    title: str
    text: str
    illustrate: Callable[[QPainter], None] | None = None


class Kit(ABC):
    """A game's `table` package exports one of these as `KIT`."""

    table: "type[Table[Any, Any]]"
    fewest_seats: int  # in set-up, which may be fewer than the printed rules allow

    @abstractmethod
    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        """Asked again after every change, so one question may depend on another."""

    @abstractmethod
    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, Schema]:
        """The match's seats and options, from the players with the starter first and the answers."""

    @abstractmethod
    def rules(self) -> Sequence[Section]: ...

    def starter_question(self) -> str:
        return translate("Setup", "Who starts?")

    def remark(self, seats: Seats, picked: Picked) -> str:
        """Anything that set-up should say about playing with these seats."""
        return ""

    def keys(self) -> Sequence[tuple[str, str]]:
        """The keys that this game adds, each with what it does."""
        return ()

    def again(self, match: Match[Any]) -> tuple[Seats, Schema]:
        """The same game with the start passed on."""
        return (*match.seats[1:], match.seats[0]), match.options


def kit_of(game: Game) -> Kit:
    kit: Kit = import_module(f"{game.package}.table").KIT
    return kit
