"""What a `medium` player gains by spending the clock against `hard`: `python -m tests.benchmarks.stalling`.

A turn's length changes nothing on the table, so each game is played once as a race, and the clock only
decides after which move the bell rings. He takes from one second to his whole limit for a move.
"""

from argparse import ArgumentParser

from mdapp.core.seats import MAX_SEATS, Level
from mdapp.games.magnets.rules.moves import MINUTES, anti_stalling_limit, computer_seconds
from tests.benchmarks.estimates import report, share
from tests.benchmarks.series import Cores, Table

GAMES = 240
QUICKEST = 1.0  # second


def story(outcome):
    """For each move: whether it is his, his lead, and what a bell before it gives him. Then the end."""
    match, seat, moves = outcome.match, outcome.seat, []
    for played in match.history:
        counts = played.before.hand_counts
        lead = min(count for other, count in enumerate(counts) if other != seat) - counts[seat]
        moves.append((played.seat == seat, lead, (lead >= 0) / counts.count(min(counts))))
    return moves, outcome.won(seat)


def steady(story, seconds, limit, turn):
    """His result if he takes `turn(lead, left)` seconds for each move, by how many magnets he is ahead."""
    (moves, race), left = story, seconds
    for is_own, lead, at_bell in moves:
        left -= turn(lead, left) if is_own else computer_seconds(limit)
        if left <= 0:
            return at_bell
    return race


def foreseeing(story, seconds, limit):
    """The most that any use of the clock could give, to one who knew the whole game beforehand."""
    (moves, race), least, most, results = story, 0.0, 0.0, []
    for is_own, _, at_bell in moves:
        could_begin = least < seconds
        least += QUICKEST if is_own else computer_seconds(limit)
        most += limit if is_own else computer_seconds(limit)
        results += [at_bell] * (could_begin and most >= seconds)
    return max([*results, race] if least < seconds else results)


def plans(limit):
    """Ways to spend the clock that need no foresight."""

    def last_word(_lead, left):
        return left - 0.5 if 1.5 < left <= limit else limit

    return [
        last_word,
        lambda _lead, _left: limit,
        *(
            lambda lead, left, enough=enough, first=first: (
                limit if lead > 0 else last_word(lead, left) if lead >= enough or left > first else QUICKEST
            )
            for enough in (0, -1)
            for first in (limit, 3 * limit, 1e9)
        ),
    ]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    with Cores(parser.parse_args().seed) as cores:
        for seats in range(2, MAX_SEATS + 1):
            stories = cores.measure(
                Table("magnets", (Level.MEDIUM, *[Level.HARD] * (seats - 1))), GAMES, story
            )
            report(f"{seats} players, {GAMES} games, with no clock", share([race for _, race in stories]))
            for minutes in MINUTES:
                seconds, limit = 60 * minutes, anti_stalling_limit(60 * minutes)
                tried = (
                    share([steady(each, seconds, limit, plan) for each in stories]) for plan in plans(limit)
                )
                best = max(tried, key=lambda wins: wins.value)
                report(
                    f"{minutes} min, {limit} s a turn, his best plan",
                    best,
                    "clearly under 50%",
                    best.high < 0.5,
                )
                report("  with foresight", share([foreseeing(each, seconds, limit) for each in stories]))


if __name__ == "__main__":
    main()
