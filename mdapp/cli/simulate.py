"""`mdapp simulate GAME --seats L,L,... --games N --seed S [--options JSON] [--out DIR]`"""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from tqdm import tqdm

from mdapp.cli.console import CommandError, print_error, print_json_line
from mdapp.cli.levels import LEVEL_NAMES, parse_levels
from mdapp.cli.output_files import write_output
from mdapp.core.errors import IllegalSetupError
from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.rules import check_seat_count
from mdapp.core.schema import Schema
from mdapp.core.seats import Level
from mdapp.core.selfplay import MAX_TURNS, computer_seats, simulate_game
from mdapp.core.worker import WorkerLostError, WorkerProcess
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.json_text import parse_object
from mdapp.storage.records import format_record, read_record
from mdapp.storage.validation import excerpt, validate

_QUEUED_PER_WORKER = 8  # games that wait for each worker, so that one long game holds up no other


class SimulatedGame(NamedTuple):
    is_over: bool
    winners: tuple[int, ...]
    record: bytes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--seats", type=parse_levels, required=True, metavar="L,L,...", help=LEVEL_NAMES)
    parser.add_argument("--games", type=parse_game_count, default=1, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--options", metavar="JSON", help="an object, as in a record")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write each game's record here")


def parse_game_count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise ArgumentTypeError(f"{word!r} is not a whole number of at least 1")
    return int(word)


def run(arguments: Namespace) -> int:
    game, options = GAMES[arguments.game], None
    if arguments.options is None:
        _check_seat_count(game, arguments.seats)
    else:
        options = _parse_options(game, arguments.seats, arguments.options)
    play_game = partial(_play_game, arguments, options)
    wins, status = [0] * len(arguments.seats), 0
    try:
        with closing(_play_in_parallel(play_game, arguments.games)) as results:
            # With `disable=None` the bar shows on a terminal only.
            shown = tqdm(results, total=arguments.games, unit="game", disable=None, leave=False)
            for number, (is_over, winners, record) in enumerate(shown, 1):
                if arguments.out:
                    path = arguments.out / f"{arguments.game}-{number:04}.json"
                    write_output(path, record, may_replace=_is_simulated_record)
                for seat in winners:
                    wins[seat] += 1
                if not is_over:
                    shown.clear()
                    print_error(f"game {number} was stopped: it had not ended after {MAX_TURNS:,} turns")
                    status = 1
    except WorkerLostError:
        raise CommandError("a process that played the games has ended unexpectedly") from None
    print_json_line({"games": arguments.games, "wins": wins})
    return status


def _play_game(arguments: Namespace, options: Schema | None, number: int) -> SimulatedGame:
    """Play one of the games. Each has its own seed, so the number of cores changes nothing."""
    match = simulate_game(GAMES[arguments.game], arguments.seats, f"{arguments.seed}/{number}", options)
    return SimulatedGame(match.is_over, match.winners, format_record(match) if arguments.out else b"")


def _check_seat_count(game: Game, levels: list[Level]) -> None:
    try:
        check_seat_count(levels, game.players[0], game.players[-1])
    except IllegalSetupError as refusal:
        raise CommandError(f"--seats: {refusal}") from None


def _parse_options(game: Game, levels: list[Level], text: str) -> Schema:
    """Parse `--options` over the defaults. Unlike in a record, an unknown one is refused as a typo."""
    rules, seats = game.load_rules(), computer_seats(levels)
    if not text.lstrip().startswith("{"):
        raise CommandError('--options: give a JSON object, such as {"long_game": true}')
    try:
        check_seat_count(levels, 1)
        given = validate(rules.options_type, parse_object(text.encode(errors="replace")))
        if unknown := list(given.model_extra or {}):
            known = ", ".join(rules.options_type.model_fields)
            raise CommandError(f"--options: {excerpt(unknown[0])} is not one of {known}")
        return Match(game, seats, rules.default_options(seats, given).updated_with(given)).options
    except (BadFileError, IllegalSetupError) as refusal:
        raise CommandError(f"--options: {refusal}") from None


def _is_simulated_record(path: Path) -> bool:
    """True if a file is the output of an earlier run, which the next one may overwrite."""
    try:
        seats = read_record(path, GAMES).seats
    except BadFileError:
        return False
    return seats == computer_seats([seat.bot for seat in seats if seat.bot])


def _play_in_parallel(play_game: Callable[[int], SimulatedGame], count: int) -> Generator[SimulatedGame]:
    """Play the games in worker processes, and yield their results in order."""
    numbers = range(1, count + 1)
    workers = [WorkerProcess() for _ in range(min(count, os.cpu_count() or 1))]
    if len(workers) == 1:
        yield from map(play_game, numbers)
        return
    idle: SimpleQueue[WorkerProcess] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def play(number: int) -> SimulatedGame:
        worker = idle.get()
        try:
            return worker.run(partial(play_game, number))
        finally:
            idle.put(worker)

    threads, waiting = ThreadPoolExecutor(len(workers)), deque[Future[SimulatedGame]]()
    try:
        for number in numbers:
            waiting.append(threads.submit(play, number))
            if len(waiting) > _QUEUED_PER_WORKER * len(workers):
                yield waiting.popleft().result()
        for game in waiting:
            yield game.result()
    finally:
        for worker in workers:
            worker.kill()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()
