"""The magic circle and the movement cards."""

SPACES = 21
WITCHES = range(1, SPACES)
DECK = (3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 9, 10, 10)
CARDS_DEALT = 16
PASS_START_POINTS = 1
RIGHT_GUESS_POINTS = 5
WRONG_GUESS_POINTS = 2
LITTLE_ONES_WAZ_POINTS = 1
TURNS_BEFORE_A_LITTLE_WIN = 2  # that everybody has had before a little one can win


def landing_space(marker_at: int, card: int) -> int:
    return (marker_at + card) % SPACES


def jumped_witches(marker_at: int, card: int) -> tuple[int, ...]:
    """Return the witches strictly between the marker and where the card lands, clockwise."""
    return tuple(space for step in range(1, card) if (space := landing_space(marker_at, step)) in WITCHES)


def reaches_start(marker_at: int, card: int) -> bool:
    """Return whether a card lands on Start or passes it."""
    return marker_at + card >= SPACES
