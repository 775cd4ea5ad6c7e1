"""How often computers place a close magnet or spring a trap: `python -m tests.benchmarks.good_play`."""

from collections import Counter

from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.good_play import TrapSearch, is_close, is_doubtful_loss

SEEDS, PLAYERS = range(10), (2, 3, 4)
LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)


def tally(level):
    counts = Counter()
    for match in (simulate_game(GAMES["magnets"], [level] * n, seed) for n in PLAYERS for seed in SEEDS):
        for placed in (event for event in match.events if isinstance(event, Placed)):
            counts.update(
                placements=1,
                close=int(is_close(placed)),
                in_doubt=int(is_close(placed) or is_doubtful_loss(placed)),
                clumps=int(len(placed.rest) < len(placed.before)),
                traps=int(TrapSearch(placed).result() is not None),
            )
    return counts


def main():
    rows = {level.value: tally(level) for level in LEVELS}
    for name, counts in (rows | {"all": sum(rows.values(), Counter())}).items():
        close, traps = counts["placements"] / counts["close"], counts["traps"] / counts["clumps"]
        print(f"{name}: {dict(counts)}; 1 in {close:.1f} is close, and {traps:.0%} of clumps are traps")


if __name__ == "__main__":
    main()
