"""Mine, check and measure puzzles. Run it with the Python in .venv; `--help` lists what it does."""

import json
import multiprocessing
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from itertools import count, product
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean

from mdapp.core.puzzle import Puzzle
from mdapp.games.catalogue import GAMES
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES
from mdapp.journey.puzzle_bank import DAILY_POOL, JOURNEY_POOL, parse_puzzle, puzzles_by_game, read_pool_lines
from mining import dance, magnets, waz
from mining.difficulty import LEVELS, success

MINERS: dict[str, Callable[[Random, float], Puzzle | None]] = {
    "follow": dance.follow,
    "win": dance.win,
    "name": waz.name,
    "corner": waz.corner,
    "fit": magnets.fit,
}
GRADES = (0.12, 0.25, 0.38, 0.5, 0.62, 0.8, 0.92)  # from Monday
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
TRIES = 20


def mine(kind: str, grade: float, seed: str) -> Puzzle:
    rng = Random(f"{kind}/{grade}/{seed}")
    return next(filter(None, (MINERS[kind](rng, grade) for _ in count())))


def line_of(puzzle: Puzzle) -> str:
    return json.dumps(puzzle.as_json(), separators=(",", ":"))


def write_daily(pool: Pool, games: Iterable[str]) -> None:
    """Write each game's daily pool, its kinds in turn. Other seeds would change the puzzles of past days."""
    for game in games:
        puzzles = puzzles_by_game()[game]
        kinds, days = list(puzzles.kinds), range(7 * puzzle_bank.DAILY_POOL_WEEKS)
        jobs = [(kinds[day % len(kinds)], GRADES[day % 7], f"daily/{day}") for day in days]
        found = pool.starmap(mine, jobs, chunksize=4)
        named = (each.model_copy(update={"id": f"{game}-day-{day + 1:03}"}) for day, each in enumerate(found))
        text = "".join(f"{line_of(each)}\n" for each in named)
        (puzzles.folder / f"{DAILY_POOL}.jsonl").write_text(text, "utf-8")


def faults_of(line: str) -> list[str]:
    puzzle = parse_puzzle(line)
    unknown = [] if puzzle.idea in puzzle.IDEAS else [f"there is no idea {puzzle.idea!r}"]
    return [f"{puzzle.id}: {fault}" for fault in (*unknown, *puzzle.find_defects(GAMES[puzzle.game]))]


def check(pool: Pool) -> int:
    names = product(puzzles_by_game(), (JOURNEY_POOL, DAILY_POOL))
    lines = [line for game, name in names for line in read_pool_lines(game, name)]
    faults = [fault for found in pool.map(faults_of, lines, chunksize=8) for fault in found]
    print(*faults, f"{len(lines)} puzzles, {len(faults)} faults", sep="\n")
    return bool(faults)


def measure(pool: Pool) -> None:
    print("| |", " | ".join([*MINERS, *LEVELS]), "|")
    journey = puzzle_bank.journey_puzzles_by_id()
    for place in PLACES:
        print_row(pool, str(place.name), [journey[key] for key in place.puzzle_ids], TRIES)
    for day, name in enumerate(WEEKDAYS):
        samples = (read_pool_lines(game, DAILY_POOL)[day::7][:16] for game in puzzles_by_game())
        print_row(pool, name, [parse_puzzle(line) for lines in samples for line in lines], 3)


def print_row(pool: Pool, name: str, puzzles: list[Puzzle], tries: int) -> None:
    """Print the mean depth of each kind of puzzle, and the share that each level solves."""
    depths = (fmean(each.depth() for each in puzzles if each.kind == kind) for kind in MINERS)
    shares = (fmean(pool.starmap(success, [(each, level, tries) for each in puzzles])) for level in LEVELS)
    cells = [name, *(f"{depth:.1f}" for depth in depths), *(f"{share:.0%}" for share in shares)]
    print("|", " | ".join(cells), "|")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    verbs = parser.add_subparsers(dest="verb", required=True)
    mining = verbs.add_parser("mine", help="print new puzzles, a line each")
    mining.add_argument("kind", choices=MINERS)
    mining.add_argument("grade", type=float, help="from 0 (gentle) to 1 (hard)")
    mining.add_argument("--count", type=int, default=10)
    verbs.add_parser("daily", help="write the daily pools").add_argument("games", nargs="*", metavar="GAME")
    verbs.add_parser("check", help="prove every shipped puzzle sound")
    verbs.add_parser("measure", help="print the difficulty of each place and weekday")
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with multiprocessing.get_context("spawn").Pool() as pool:
        if arguments.verb == "mine":
            jobs = [(arguments.kind, arguments.grade, str(seed)) for seed in range(arguments.count)]
            print(*map(line_of, pool.starmap(mine, jobs)), sep="\n")
        elif arguments.verb == "daily":
            write_daily(pool, arguments.games or puzzles_by_game())
        elif arguments.verb == "measure":
            measure(pool)
        else:
            return check(pool)
    return 0


if __name__ == "__main__":
    sys.exit(main())
