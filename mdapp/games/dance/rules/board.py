"""The geometry of the board: its circle of spaces, and paths around it."""

from collections.abc import Container

from mdapp.core.seats import Colour

SPACES = 36
SHOVE_DISTANCE = 7
CLIFF_LENGTH = 4
NEUTRAL_WITCHES = 2
WITCHES_BY_PLAYERS = {2: 4, 3: 4, 4: 3, 5: 2, 6: 2}
SAFE_SPACES_BY_PLAYERS = {2: 6, 3: 2, 4: 2, 5: 2, 6: 2}  # before a little one's cliff
ENTRANCE = {colour: 6 * index for index, colour in enumerate(Colour)}
TAKEOFF_SPACE = {colour: (entrance + 27) % SPACES for colour, entrance in ENTRANCE.items()}


def min_takeoff_roll(space: int, cliff: Colour) -> int:
    """Return the smallest roll that takes a witch from this space onto that cliff."""
    return (TAKEOFF_SPACE[cliff] - space) % SPACES + 1


def safe_spaces(colour: Colour, players: int) -> tuple[int, ...]:
    """Return the last spaces before a little one's cliff, from which nobody else may move their witches."""
    return tuple((TAKEOFF_SPACE[colour] - back) % SPACES for back in range(SAFE_SPACES_BY_PLAYERS[players]))


def move_path(first: int, pips: int) -> tuple[int, ...]:
    """Return the spaces that a witch passes and lands on, starting with `first`."""
    return tuple((first + step) % SPACES for step in range(pips))


def shove_hops(space: int, taken: Container[int]) -> tuple[int, ...]:
    """Return the spaces that a shoved witch bounces on. Only the last is free."""
    hops = [(space - SHOVE_DISTANCE) % SPACES]
    while hops[-1] in taken:
        hops.append((hops[-1] - SHOVE_DISTANCE) % SPACES)
    return tuple(hops)
