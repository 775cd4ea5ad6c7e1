"""How fair and lively Magnetic Chess is between `medium` players: `python -m tests.benchmarks.balance`."""

from argparse import ArgumentParser

from mdapp.core.seats import MAX_SEATS, Level
from mdapp.games.magnets.rules.moves import FEWEST_FOR_FAIR_FINISH, Options
from mdapp.games.magnets.rules.play import magnets_at_release
from mdapp.games.magnets.rules.setup import LONG_GAME
from mdapp.physics.settling import settle
from tests.benchmarks.estimates import median, report, share
from tests.benchmarks.series import Cores, Table

DUELS = 200
RACES = 200
LONG_GAMES = 400
BIG_CLUMP = 4


def clumps(match):
    """The size of every clump. A record keeps only what was picked up, which may be two clumps or none."""
    for played in match.history:
        for clump in settle(magnets_at_release(played.before, played.move), played.before.outline).clumps:
            yield len(clump)


def duel(outcome):
    return len(outcome.match.history), outcome.won(0), list(clumps(outcome.match))


def race(outcome):
    return len(outcome.match.history), [outcome.won(seat) for seat in range(len(outcome.match.seats))]


def duels(cores):
    print(f"{DUELS} games for two")
    lengths, wins, sizes = zip(
        *cores.measure(Table("magnets", (Level.MEDIUM,) * 2), DUELS, duel), strict=True
    )
    turns, first = median(lengths), share(wins)
    sizes = [size for game in sizes for size in game]
    big = share([size >= BIG_CLUMP for size in sizes])
    report("median turns", turns, "22 to 60", 22 <= turns.value <= 60)
    report("wins of the first seat", first, "40% to 62%", 0.40 <= first.value <= 0.62)
    report(f"{BIG_CLUMP} magnets or more, of {len(sizes)} clumps", big, "10% or more", big.value >= 0.10)


def races(cores, seats, fair_finish):
    print(f"{RACES} games for {seats}, {'with a fair finish' if fair_finish else 'as a plain race'}")
    table = Table("magnets", (Level.MEDIUM,) * seats, Options(fair_finish=fair_finish))
    lengths, wins = zip(*cores.measure(table, RACES, race), strict=True)
    report("median turns", median(lengths))
    for seat, won in enumerate(zip(*wins, strict=True), 1):
        report(f"wins of seat {seat} (a fair share is {1 / seats:.1%})", share(won))


def long_games(cores, seats):
    print(f"{LONG_GAMES} long games for {seats}")
    table = Table("magnets", (Level.MEDIUM,) * seats, Options(long_game=True))
    lengths, wins = zip(*cores.measure(table, LONG_GAMES, race), strict=True)
    turns = median(lengths)
    report("median turns", turns, f"{6 * seats} to 70", 6 * seats <= turns.value <= 70)
    for seat, won in enumerate(zip(*wins, strict=True), 1):
        times = seats * share(won).value
        report(
            f"wins of seat {seat}",
            f"{share(won)}: {times:.2f} of a fair share",
            "0.7 to 1.3",
            0.7 <= times <= 1.3,
        )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--long", action="store_true", help="only the long game")
    arguments = parser.parse_args()
    with Cores(arguments.seed) as cores:
        for seats in LONG_GAME:
            long_games(cores, seats)
        if arguments.long:
            return
        duels(cores)
        for seats in range(FEWEST_FOR_FAIR_FINISH, MAX_SEATS + 1):
            for fair_finish in (False, True):
                races(cores, seats, fair_finish)


if __name__ == "__main__":
    main()
