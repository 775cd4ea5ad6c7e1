"""A position in Magnetic Chess. Nothing is secret, so the view is the whole state."""

from dataclasses import dataclass
from typing import NamedTuple

from mdapp.games.magnets.rules.moves import Options
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline

Sizes = tuple[float, ...]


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
    hands: tuple[Sizes, ...]  # by seat, the sizes of its magnets from small to large
    box: Sizes
    playing: tuple[int, ...]  # every seat, until a fair finish leaves only those who are tied
    table: tuple[Magnet, ...] = ()  # oldest first
    latest: tuple[LatestMagnet, ...] = ()  # those that still lie there, oldest first
    turn: int = 0
    most_on_table: int = 0  # magnets at one time: the score of a solo game
    winners: tuple[int, ...] = ()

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
