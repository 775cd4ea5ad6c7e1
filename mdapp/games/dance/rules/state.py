"""The state of Magic Dance: the public view, and the witches' secret colours."""

from collections.abc import Mapping
from dataclasses import dataclass

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.moves import Options


@dataclass(frozen=True)
class Dawn:
    """The clock of a team's game: the steps of the whole night, and those that are left."""

    steps: int
    left: int


@dataclass(frozen=True)
class View:
    """The public game state. It is the same for every seat: even her owner cannot see a witch's colour."""

    colours: tuple[Colour, ...]  # by seat
    options: Options
    goal: int  # the witches of each colour that is played
    waiting: Mapping[Colour, int]
    cliffs: tuple[tuple[Colour, ...], ...]  # by seat, the witches who are home
    taken: frozenset[int]
    showing: Mapping[int, Colour]  # the witches who wear no mask
    reminders_left: tuple[int, ...]  # by seat
    turn: int = 0
    die: int | None = None
    dawn: Dawn | None = None  # of a team's game
    turns_played: int = 0

    @property
    def winners(self) -> tuple[int, ...]:
        if self.dawn:
            return () if self.witches_out else tuple(range(len(self.colours)))
        return tuple(seat for seat, cliff in enumerate(self.cliffs) if len(cliff) >= self.goal)

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or (self.dawn is not None and not self.dawn.left)

    @property
    def witches_out(self) -> int:
        """How many witches are not home yet."""
        return len(self.taken) + sum(self.waiting.values())

    @property
    def is_one_from_winning(self) -> bool:
        """True if one right takeoff by the player to move wins the game."""
        return (self.witches_out if self.dawn else self.goal - len(self.cliffs[self.turn])) == 1

    def colours_of(self, seat: int) -> tuple[Colour, ...]:
        """Return a seat's own colours. Only a player who is alone has more than one."""
        return tuple(self.waiting) if len(self.colours) == 1 else (self.colours[seat],)

    def seat_of(self, colour: Colour) -> int:
        """Return the seat that plays a colour, which must not be neutral."""
        return next(seat for seat in range(len(self.colours)) if colour in self.colours_of(seat))

    def witches_on_cliff(self, colour: Colour) -> tuple[Colour, ...]:
        """Return the witches who are home on a colour's cliff. Nobody stays on a neutral one."""
        if colour in self.options.neutrals:
            return ()
        home = self.cliffs[self.seat_of(colour)]
        return (colour,) * home.count(colour) if self.dawn else home


@dataclass(frozen=True)
class State:
    view: View
    circle: Mapping[int, Colour]
