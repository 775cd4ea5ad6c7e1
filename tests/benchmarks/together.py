"""How often teams and little ones win: `python -m tests.benchmarks.together [GAME...]`."""

from argparse import ArgumentParser
from dataclasses import dataclass

from mdapp.core.seats import MAX_SEATS, Colour, Level
from mdapp.core.selfplay import computer_seats, simulate_game
from mdapp.games.catalogue import GAMES
from tests.benchmarks.estimates import median, report, share
from tests.benchmarks.series import Cores

TEAMS = range(2, 6)
# The players, the level of the game, and the least and the most that they should win.
TARGETS = (
    (Level.EASY, "easy", 0.55, 1),
    (Level.EASY, "hard", 0, 0.2),
    (Level.MEDIUM, "medium", 0.35, 0.8),
    (Level.EXPERT, "hard", 0.3, 0.85),
    (Level.RANDOM, "medium", 0, 0.1),
)
TEAM_GAMES = {"dance": 200, "waz": 200, "magnets": 60}
LITTLE_ONE_GAMES = {"dance": 600, "waz": 600, "magnets": 300}  # so that every seat has her equally often


def simulate(game, levels, seed, number, **given):
    """The same game as `mdapp simulate` plays."""
    rules = GAMES[game].load_rules()
    given = rules.options_type(**given)
    options = rules.default_options(computer_seats(levels), given).updated_with(given)
    return simulate_game(GAMES[game], levels, f"{seed}/{number}", options)


@dataclass(frozen=True)
class Team:
    game: str
    players: Level
    size: int
    level: str

    def play(self, seed, number):
        host = [Level.MEDIUM] * (self.game == "waz")
        match = simulate(self.game, host + [self.players] * self.size, seed, number, together=self.level)
        turns = sum(match.rules.ends_turn(played.move, played.events) for played in match.history)
        return bool(match.winners), turns


@dataclass(frozen=True)
class LittleOne:
    """An `easy` player with the edge among `medium` ones. She moves up one seat with each game."""

    game: str
    size: int

    def play(self, seed, number):
        own = number % self.size
        levels = [Level.EASY if seat == own else Level.MEDIUM for seat in range(self.size)]
        winners = simulate(self.game, levels, seed, number, little_ones=(list(Colour)[own],)).winners
        return 1 / len(winners) if own in winners else 0.0


def teams(cores, game):
    for players, level, least, most in TARGETS:
        print(f"{game}: {players} players at {level}, {TEAM_GAMES[game]} games each")
        for size in TEAMS:
            games = cores.measure(Team(game, players, size, level), TEAM_GAMES[game], tuple)
            wins, turns = zip(*games, strict=True)
            won, name = share(wins), f"a team of {size}, in {median(turns).value:g} turns"
            report(name, won, f"{least:.0%} to {most:.0%}", least <= won.value <= most)


def little_ones(cores, game):
    print(f"{game}: a little one, {LITTLE_ONE_GAMES[game]} games each")
    for size in range(3 if game == "waz" else 2, MAX_SEATS + 1):
        won = share(cores.measure(LittleOne(game, size), LITTLE_ONE_GAMES[game], float))
        times = size * won.value
        report(f"{size} players", f"{won}: {times:.2f} of a fair share", "0.7 to 1.5", 0.7 <= times <= 1.5)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with Cores(arguments.seed) as cores:
        for game in arguments.games:
            teams(cores, game)
            little_ones(cores, game)


if __name__ == "__main__":
    main()
