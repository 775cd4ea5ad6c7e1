"""The numbers of Before dawn, in which a team gets all its witches home before the sun rises."""

from mdapp.core.seats import Colour
from mdapp.core.together import Difficulty

WRONG_TAKEOFF_STEPS = 3  # besides the turn's own
WITCHES_OF_A_COLOUR = {1: 2, 2: 3, 3: 2, 4: 2, 5: 1, 6: 1}  # by players
# By level and then by players, the steps from the first turn to the dawn.
NIGHT_STEPS = {
    Difficulty.EASY: {1: 76, 2: 62, 3: 70, 4: 93, 5: 59, 6: 66},
    Difficulty.MEDIUM: {1: 59, 2: 49, 3: 54, 4: 69, 5: 46, 6: 53},
    Difficulty.HARD: {1: 47, 2: 41, 3: 43, 4: 53, 5: 40, 6: 46},
}


def colours_played_alone(own: Colour) -> tuple[Colour, ...]:
    """Return the three colours of a player who is alone. Their cliffs are evenly spread."""
    return tuple(Colour)[tuple(Colour).index(own) % 2 :: 2]
