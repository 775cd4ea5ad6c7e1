"""Fits what the score at the start of a round says of the winner, for `chances --fit`."""

from mdapp.core.seats import Level
from mdapp.games.waz.bots.evaluation import features
from mdapp.games.waz.rules.moves import PickSecrets
from tests.benchmarks.likelihood import most_likely
from tests.benchmarks.series import Table

# The expert leans on these weights himself, so they are fitted to the level below.
SEATS = (3, 4, 5, 6)
GAMES = 300


def rounds(outcome):
    """For each round, every seat's features as it began, and the winner of the game."""
    match = outcome.match
    views = [played.before.view for played in match.history if isinstance(played.move, PickSecrets)]
    return [
        (
            [
                features(view.options.track - score, seat == view.master)
                for seat, score in enumerate(view.scores)
            ],
            match.winners[0],
        )
        for view in views
    ]


def fit(cores):
    tables = [Table("waz", (Level.HARD,) * seats) for seats in SEATS]
    seen = [case for table in tables for game in cores.measure(table, GAMES, rounds) for case in game]
    print(f"mdapp/games/waz/bots/evaluation.py, from {len(seen)} rounds")
    print(f"  WEIGHTS = {most_likely(seen)}")
