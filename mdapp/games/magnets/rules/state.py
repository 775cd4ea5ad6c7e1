"""A position in Magnetic Chess. Nothing is secret, so the view is the whole state."""

from dataclasses import dataclass
from typing import NamedTuple

from mdapp.games.magnets.rules.levels import TASKS
from mdapp.games.magnets.rules.moves import Options
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

Sizes = tuple[float, ...]

_HOME_STRETCH = 2  # the last magnets of a little one, which she has to place safely


class LatestMagnet(NamedTuple):
    """The magnet that a seat placed in its latest turn, by its index on the table."""

    seat: int
    number: int


@dataclass(frozen=True)
class View:
    """The whole state of a game of Magnetic Chess, which every player may see."""

    options: Options
    string_mm: float
    outline: Outline
    # By seat, the sizes of the magnets that it may place, from small to large. A team all have the one pile.
    hands: tuple[Sizes, ...]
    box: Sizes
    playing: tuple[int, ...]  # every seat, until a fair finish leaves only those who are tied
    table: tuple[Magnet, ...] = ()  # oldest first
    latest: tuple[LatestMagnet, ...] = ()  # those that still lie there, oldest first
    turn: int = 0
    most_on_table: int = 0  # magnets at one time: the score of a solo game
    winners: tuple[int, ...] = ()
    candles: int | None = None  # that still burn, in a co-operative game
    little_ones: tuple[int, ...] = ()  # their seats

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.candles == 0

    @property
    def goal(self) -> int:
        """Return how many magnets a team has to fit in, which is its whole pile. Rivals have no such goal."""
        return TASKS[self.options.together].goal if self.options.together else 0

    @property
    def hand_counts(self) -> tuple[int, ...]:
        """Return how many magnets each seat has left to place."""
        return tuple(map(len, self.hands))

    @property
    def is_last_round(self) -> bool:
        """Return whether somebody has placed every magnet, and a fair finish plays the round out."""
        return self.options.has_fair_finish and not all(self.hands[seat] for seat in self.playing)

    @property
    def could_win(self) -> bool:
        """Return whether the player to move holds their last magnet, and nobody has finished before them."""
        return len(self.hands[self.turn]) == 1 and not self.is_last_round

    @property
    def playable_sizes(self) -> Sizes:
        """Return the different magnet sizes that the player to move has."""
        return tuple(sorted(set(self.hands[self.turn])))

    def count_to_pick_up(self, seat: int, holding: int, lost: int) -> int:
        """Return how many `lost` magnets go to a seat that began its turn `holding` so many.

        A little one's clover takes them all, or all but one where that would make winning too easy.
        """
        if seat not in self.little_ones:
            return lost
        return min(lost, 1) if holding <= _HOME_STRETCH or self.options.long_game else 0
