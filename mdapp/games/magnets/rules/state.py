"""A position in Magnetic Chess. Nothing is secret, so the view is the whole state."""

from dataclasses import dataclass

from mdapp.games.magnets.rules.moves import Options
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone

Sizes = tuple[float, ...]


@dataclass(frozen=True)
class View:
    options: Options
    string_mm: float
    outline: Outline
    hands: tuple[Sizes, ...]  # by seat, the sizes of its stones from small to large
    box: Sizes
    playing: tuple[int, ...]  # every seat, until a fair finish leaves only those who are level
    table: tuple[Stone, ...] = ()  # oldest first
    turn: int = 0
    most: int = 0  # stones that have lain at once: the score of a solo game
    winners: tuple[int, ...] = ()

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def choices(self) -> Sizes:
        """The different sizes that the mover may play."""
        return tuple(sorted(set(self.hands[self.turn])))
