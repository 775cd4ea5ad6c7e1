"""The state of Magic Dance: the public view, and the witches' secret colours."""

from collections.abc import Mapping
from dataclasses import dataclass

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.moves import Options


@dataclass(frozen=True)
class View:
    """The public game state. It is the same for every seat: even her owner cannot see a witch's colour."""

    colours: tuple[Colour, ...]
    options: Options
    goal: int
    waiting: Mapping[Colour, int]
    cliffs: tuple[tuple[Colour, ...], ...]
    taken: frozenset[int]
    showing: Mapping[int, Colour]  # the witches whom a house rule leaves unmasked
    reminders_left: tuple[int, ...]  # by seat
    turn: int = 0
    die: int | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, cliff in enumerate(self.cliffs) if len(cliff) >= self.goal)


@dataclass(frozen=True)
class State:
    view: View
    circle: Mapping[int, Colour]
