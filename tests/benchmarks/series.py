"""Seeded series of games on all cores. Each game has its own seed, so the cores change no figure."""

import multiprocessing
import os
import signal
import time
from dataclasses import dataclass
from functools import partial
from random import Random

from mdapp.core.match import Match
from mdapp.core.schema import Schema
from mdapp.core.seats import Level
from mdapp.core.selfplay import computer_seats
from mdapp.games.catalogue import GAMES

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)
LONGEST_GAME = 2000  # moves, after which a game is given up as endless


@dataclass(frozen=True)
class Outcome:
    """A game, the seat of the table's first player, and the longest CPU time that each seat took to move."""

    match: Match
    seat: int
    thinking: list[float]

    def won(self, seat):
        """1 for a win, and a part of 1 for a shared one."""
        winners = self.match.winners
        return 1 / len(winners) if seat in winners else 0.0


@dataclass(frozen=True)
class Table:
    """A player is a level, or a function of a sight and a seed. All move up one seat with each game."""

    game: str
    players: tuple
    options: Schema | None = None

    def play(self, seed, number):
        count = len(self.players)
        players = [self.players[(seat - number) % count] for seat in range(count)]
        match = Match(GAMES[self.game], computer_seats([Level.RANDOM] * count), self.options)
        bot, dice = match.game.advise, Random(f"{seed}/{number}")
        seeds, thinking = [dice.getrandbits(64) for _ in players], [0.0] * count
        while (seat := match.to_move) is not None and len(match.history) < LONGEST_GAME:
            if not (move := match.chance_move(dice)):
                player, sight, start = players[seat], match.observation_for(seat), time.process_time()
                is_level = isinstance(player, Level)
                move = bot(sight, player, seeds[seat]).move if is_level else player(sight, seeds[seat])
                thinking[seat] = max(thinking[seat], time.process_time() - start)
            match.play(move)
        return Outcome(match, number % count, thinking)


class Cores:
    """The processes that play. Use it in a `with` statement."""

    def __init__(self, seed):
        self._seed = seed
        # A thread of the linear algebra library would add its idling to the CPU time of a move.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        deaf = (signal.SIGINT, signal.SIG_IGN)
        self._pool = multiprocessing.get_context("spawn").Pool(None, signal.signal, deaf)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._pool.terminate()

    def measure(self, table, games, measure):
        """What `measure` makes of each game's `Outcome`."""
        return self._pool.map(partial(_measure, table, measure, self._seed), range(games), chunksize=4)


def _measure(table, measure, seed, number):
    return measure(table.play(seed, number))
