"""`mdapp simulate GAME --seats L,L,... --games N --seed S [--out DIR]`"""

import multiprocessing
import os
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from mdapp.cli import levels
from mdapp.cli.console import CommandError, emit
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import MAX_SEATS, Level
from mdapp.core.selfplay import play_out
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import cause_of, write_atomically
from mdapp.storage.records import format_record


@dataclass(frozen=True)
class Series:
    game: str
    seats: list[Level]
    games: int
    seed: int
    out: Path | None

    def play(self, number: int) -> tuple[int, ...]:
        """Each game has its own seed, so the number of cores changes nothing."""
        match = play_out(GAMES[self.game], self.seats, f"{self.seed}/{number}")
        if self.out:
            write_atomically(self.out / f"{self.game}-{number:04}.json", format_record(match), sync=False)
        return match.winners


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--seats", type=levels.levels, required=True, metavar="L,L,...", help=levels.NAMES)
    parser.add_argument("--games", type=count, default=1, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write each game's record here")


def count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise ArgumentTypeError(f"{word!r} is not a whole number of at least 1")
    return int(word)


def run(arguments: Namespace) -> int:
    series = Series(arguments.game, arguments.seats, arguments.games, arguments.seed, arguments.out)
    _check_seats(series)
    wins = [0] * len(series.seats)
    try:
        # With `disable=None` the bar shows on a terminal only.
        for winners in tqdm(_results(series), total=series.games, unit="game", disable=None, leave=False):
            for seat in winners:
                wins[seat] += 1
    except OSError as error:
        raise CommandError(f"{series.out or series.game}: {cause_of(error)}") from None
    emit({"games": series.games, "wins": wins})
    return 0


def _check_seats(series: Series) -> None:
    game, count = GAMES[series.game], len(series.seats)
    if not game.fewest_players <= count <= MAX_SEATS:
        raise CommandError(
            f"--seats: {SEAT_COUNT.fill(fewest=game.fewest_players, most=MAX_SEATS, count=count)}"
        )


def _results(series: Series) -> Iterator[tuple[int, ...]]:
    numbers = range(1, series.games + 1)
    workers = min(series.games, os.cpu_count() or 1)
    if workers == 1:
        yield from map(series.play, numbers)
        return
    # Ctrl+C is the parent's to handle, or every worker would print a traceback.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, deaf) as pool:
        yield from pool.imap_unordered(series.play, numbers)
