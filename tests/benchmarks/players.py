"""How well the computer players play: `python -m tests.benchmarks.players [GAME...]`."""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from mdapp.core.seats import MAX_SEATS, Level
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.events import TookOff
from mdapp.games.dance.rules.moves import Roll
from mdapp.games.magnets.rules import moves as magnets
from mdapp.games.waz.rules import moves as waz
from tests.benchmarks.estimates import median, report, share
from tests.benchmarks.opponents import halver, one_move, widest_gap
from tests.benchmarks.series import LEVELS, Cores, Table

# Every number of games is a multiple of its table's seats, so that the rotation comes out even.
# By seats, the games of each level against the level below: most where the gap is narrow and a game is cheap.
LADDER = {
    "dance": {2: (24, 160, 160, 160), 3: (24, 240, 240, 240), 4: (24, 240, 240, 360), 6: (48, 360, 360, 600)},
    "waz": {3: (24, 900, 900, 180), 4: (24, 900, 900, 240), 6: (24, 900, 900, 300)},
    "magnets": {2: (24, 60, 60, 60), 3: (24, 120, 120, 120)},
}
LONG_LADDER = {3: (24, 48, 48, 48), 6: (24, 48, 48, 48)}  # of Magnetic Chess
# The opponent, the seats, the games, and the expert's target.
CHALLENGES = {
    "dance": [(one_move, 2, 200, 0.70), (one_move, 3, 900, 0.40)],
    "waz": [(halver, 4, 400, 0.35)],
    "magnets": [(widest_gap, 2, 200, 0.85)],
}
LENGTH_GAMES = 60
# The tables at which there is most to think about.
HARDEST = {
    "dance": (6, GAMES["dance"].load_rules().options_type(witches=4)),
    "waz": (6, waz.Options(secrets=3)),
    "magnets": (2, magnets.Options(mixed=True, shape=magnets.StringShape.WAIST)),
}
HARDEST_GAMES = 6


class Score(NamedTuple):
    """A game as it went for the table's first player."""

    won: float
    thinking: float
    is_over: bool
    rolls: int
    wrong_takeoffs: list[bool]


def score(outcome):
    match, seat = outcome.match, outcome.seat
    takeoffs = [each.events[0] for each in match.history if each.events and type(each.events[0]) is TookOff]
    wrong = [takeoff.scorer != seat for takeoff in takeoffs if takeoff.seat == seat]
    rolls = sum(isinstance(move, Roll) for move in match.moves)
    return Score(outcome.won(seat), outcome.thinking[seat], match.is_over, rolls, wrong)


class Benchmark:
    def __init__(self, cores, game):
        self._cores, self._game = cores, game
        self._scores = defaultdict(list)  # by level

    def run(self):
        print(GAMES[self._game].title)
        self._ladder(LADDER[self._game])
        if self._game == "magnets":
            self._ladder(LONG_LADDER, magnets.Options(long_game=True))
        self._challenges()
        if self._game == "dance":
            self._lengths()
            self._wrong_takeoffs()
        self._thinking()
        endless = [not each.is_over for scores in self._scores.values() for each in scores]
        report("games that did not end", f"{sum(endless)} of {len(endless)}", "none", not any(endless))

    def _play(self, level, rival, seats, games, options=None):
        table = Table(self._game, (level, *[rival] * (seats - 1)), options)
        scores = self._cores.measure(table, games, score)
        self._scores[level] += scores
        return scores

    def _ladder(self, ladder, options=None):
        for seats, counts in ladder.items():
            for (below, level), games in zip(pairwise((Level.RANDOM, *LEVELS)), counts, strict=True):
                wins = share([each.won for each in self._play(level, below, seats, games, options)])
                name = f"{level} against {seats - 1} {below}, {games} {'long ' if options else ''}games"
                report(name, wins, f"clearly above {1 / seats:.0%}", wins.low > 1 / seats)

    def _challenges(self):
        for rival, seats, games, target in CHALLENGES[self._game]:
            wins = share([each.won for each in self._play(Level.EXPERT, rival, seats, games)])
            name = f"expert against {seats - 1} {rival.__name__}, {games} games"
            report(name, wins, f"{target:.0%}", wins.value >= target)

    def _lengths(self):
        for level in LEVELS:
            target = 200 if level is Level.EXPERT else 130
            for seats in range(2, MAX_SEATS + 1):
                lengths = [each.rolls for each in self._play(level, level, seats, LENGTH_GAMES)]
                name, turns = f"turns of {seats} {level}, {LENGTH_GAMES} games", median(lengths)
                report(name, f"{turns}, most {max(lengths)}", f"at most {target}", turns.value <= target)

    def _wrong_takeoffs(self):
        for level in LEVELS:
            wrong = [is_wrong for each in self._scores[level] for is_wrong in each.wrong_takeoffs]
            report(f"wrong witches in {len(wrong)} takeoffs, {level}", share(wrong))

    def _thinking(self):
        seats, options = HARDEST[self._game]
        for level in LEVELS:
            self._play(level, level, seats, HARDEST_GAMES, options)
            longest = max(each.thinking for each in self._scores[level])
            report(f"longest move, {level}", f"{longest:.3f} s of CPU", "under 1 s", longest < 1)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    with Cores(arguments.seed) as cores:
        for game in arguments.games or GAMES:
            Benchmark(cores, game).run()


if __name__ == "__main__":
    main()
