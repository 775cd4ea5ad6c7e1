"""The figures, badges and awards of Magnetic Chess."""

from collections.abc import Sequence
from itertools import zip_longest

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.core.statistics import (
    Aggregation,
    Award,
    Badge,
    Metric,
    Statistics,
    StatSamples,
    max_of_samples,
    sum_of_samples,
)
from mdapp.games.magnets.rules.events import CandleOut, PickedUp, Placed


def observe(events: Sequence[Event], seats: Seats, seat: int) -> StatSamples:
    """Collect one seat's statistics. `safe` holds how many magnets were on the table at each safe move."""
    seen: StatSamples = {"clumps": [], "lost": [], "safe": [], "runs": [0]}
    for event, following in zip_longest(events, events[1:]):
        if isinstance(following, PickedUp | CandleOut) and following.seat == seat:
            is_own = isinstance(following, PickedUp)  # a team's clump is held against nobody
            seen["lost"].append(following.count if is_own else 0)
            seen["runs"].append(0)
            if is_own and isinstance(event, Placed) and event.lost_count > 1:  # a single one was pushed out
                seen["clumps"].append(event.lost_count)
        elif isinstance(event, Placed) and event.seat == seat:
            seen["safe"].append(len(event.before))
            seen["runs"][-1] += 1
    return seen


STATISTICS = Statistics(
    observe,
    #: A row of the stats.
    metrics=[Metric("clumps", phrase("Magnets", "Biggest clump"), Aggregation.MAX)],
    badges=[
        (
            Badge(
                "badges/steady_hand",
                phrase("Badges", "Steady hand"),
                phrase("Badges", "Place eight magnets in a row without a clump."),
            ),
            lambda seen: max(seen["runs"]) >= 8,
        ),
        (
            Badge(
                "badges/big_clump",
                phrase("Badges", "What a clack!"),
                phrase("Badges", "Make a clump of five magnets."),
            ),
            lambda seen: max_of_samples("clumps")(seen) >= 5,
        ),
    ],
    awards=[
        Award(
            phrase("Awards", "The biggest clump"),
            phrase("Awards", "Made a clump of %n magnets."),
            max_of_samples("clumps"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Nerves of steel"),
            phrase("Awards", "Never made a clump."),
            lambda seen: 0 if seen["lost"] else len(seen["safe"]),
        ),
        Award(
            phrase("Awards", "Tightest squeeze"),
            phrase("Awards", "Found room for one more among %n magnets."),
            max_of_samples("safe"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Longest run"),
            phrase("Awards", "Placed %n magnets in a row without a clump."),
            max_of_samples("runs"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Magnet collector"),
            phrase("Awards", "Picked up %n magnets."),
            sum_of_samples("lost"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Gap finder"),
            phrase("Awards", "Placed %n magnets safely."),
            lambda seen: len(seen["safe"]),
        ),
    ],
)
