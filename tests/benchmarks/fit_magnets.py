"""Fits how often a crowded table sends magnets back, and how many, for `chances --fit`."""

from collections import Counter

from mdapp.core.seats import Level
from mdapp.games.magnets.review import capacity
from mdapp.games.magnets.rules.events import PickedUp
from tests.benchmarks.likelihood import most_likely
from tests.benchmarks.series import Table

# The level, the seats and the games. These two levels place magnets much as a person does.
TABLES = [(Level.MEDIUM, 2, 80), (Level.HARD, 2, 40), (Level.MEDIUM, 3, 40), (Level.HARD, 5, 40)]
MOST = 8  # magnets: a larger pick-up counts as one of this size


def turns(outcome):
    """For each turn on which a magnet already lay, the crowding and the magnets picked up."""
    return [
        (
            len(played.before.table) / capacity(played.before.outline),
            sum(event.count for event in played.events if isinstance(event, PickedUp)),
        )
        for played in outcome.match.history
        if played.before.table
    ]


def fit(cores):
    seen = [
        turn
        for level, seats, games in TABLES
        for game in cores.measure(Table("magnets", (level,) * seats), games, turns)
        for turn in game
    ]
    risk = most_likely([([(0, 0), (1, crowding)], int(lost > 0)) for crowding, lost in seen])
    losses = Counter(min(lost, MOST) for _, lost in seen if lost)
    print(f"mdapp/games/magnets/review.py, from {len(seen)} turns")
    print(f"  PICK_UP_LOG_ODDS = {risk}")
    shares = tuple(round(losses[lost] / losses.total(), 2) for lost in range(1, MOST + 1))
    print(f"  PICK_UP_SIZE_SHARES = {shares}")
