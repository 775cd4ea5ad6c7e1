"""What the statistics keep of a game of Magnetic Chess."""

from itertools import pairwise

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Figure, Observations, Sum
from mdapp.games.magnets.rules.events import PickedUp, Placed

BIGGEST_CLUMP = Figure(phrase("Magnets", "Biggest clump"), Sum.MOST)


def observe(events: list[Event], seat: int) -> Observations:
    """A single stone picked up was pushed out, and is no clump."""
    after_placing = (event for before, event in pairwise(events) if isinstance(before, Placed))
    counts = (event.count for event in after_placing if isinstance(event, PickedUp) and event.seat == seat)
    return {BIGGEST_CLUMP: [count for count in counts if count > 1]}
