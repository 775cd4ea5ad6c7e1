"""How well `review` foretells the winner: `python -m tests.benchmarks.chances`.

With `--fit` it prints the constants of the chances in Waz Baraz and Magnetic Chess, fitted afresh.
"""

from argparse import ArgumentParser
from collections import defaultdict
from statistics import fmean

from mdapp.core.review import normalise_odds
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from tests.benchmarks import fit_magnets, fit_waz
from tests.benchmarks.estimates import mean, report, share
from tests.benchmarks.opponents import one_move
from tests.benchmarks.series import Cores, Table

# The game, the player in every seat, the seats, the games, and the target.
TABLES = [
    ("dance", Level.EXPERT, 2, 300, 0.21),
    ("dance", Level.HARD, 2, 400, 0.21),
    ("dance", one_move, 2, 200, 0.21),
    ("dance", Level.HARD, 4, 200, None),
    ("waz", Level.HARD, 4, 400, None),
    ("waz", Level.EXPERT, 3, 60, None),
    ("magnets", Level.MEDIUM, 2, 120, None),
    ("magnets", Level.HARD, 4, 60, None),
]
BANDS = 5


def forecast(outcome):
    """Each seat's chance three quarters of the way through the moves, and how much of the win it got."""
    match = outcome.match
    earlier = match.fork(len(match.history) * 3 // 4)
    chances = normalise_odds(match.game.load_logic().win_odds(earlier))
    return [(chance, outcome.won(seat)) for seat, chance in enumerate(chances)]


def brier(pairs):
    """The squared error, averaged over the seats: even odds between two players score 0.25."""
    return fmean((chance - won) ** 2 for chance, won in pairs)


def calibrate(cores, game, player, seats, games, target):
    name = player if isinstance(player, Level) else player.__name__
    print(f"{GAMES[game].title}, {seats} {name}, {games} games")
    forecasts = cores.measure(Table(game, (player,) * seats), games, forecast)
    score = mean([brier(pairs) for pairs in forecasts])
    even = fmean(brier((1 / seats, won) for _, won in pairs) for pairs in forecasts)
    if target:
        report("Brier score", score, f"{target} or better", score.value <= target)
    else:
        report("Brier score", score, f"below even odds, {even:.3f}", score.high < even)
    bands = defaultdict(list)
    for chance, won in (pair for pairs in forecasts for pair in pairs):
        bands[int(chance * BANDS)].append((chance, won))
    for _, pairs in sorted(bands.items()):
        chances, wins = zip(*pairs, strict=True)
        report(f"wins of {len(pairs)} seats given about {fmean(chances):.0%}", share(wins))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    # The constants are never measured on the games that they were fitted to.
    with Cores(f"fit {arguments.seed}" if arguments.fit else arguments.seed) as cores:
        if arguments.fit:
            fit_waz.fit(cores)
            fit_magnets.fit(cores)
        else:
            for table in TABLES:
                calibrate(cores, *table)


if __name__ == "__main__":
    main()
