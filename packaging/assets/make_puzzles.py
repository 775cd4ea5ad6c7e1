"""Mine, check and measure puzzles. Run it with the Python in .venv; `--help` lists what it does."""

import json
import multiprocessing
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Container
from functools import partial
from itertools import compress, count, islice, product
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
from mining.obvious import is_obvious
from mining.surprise import surprise

MINERS: dict[str, Callable[[Random, float], Puzzle | None]] = {
    "follow": dance.follow,
    "win": dance.win,
    "name": waz.name,
    "corner": waz.corner,
    "fit": magnets.fit,
    "fog": dance.fog,
    "count": waz.count,
    "giant": partial(magnets.fit, has_giant=True),
    "whisper": waz.whisper,
    "stop": dance.stop,
}
DAILY_KINDS = {"dance": ("follow", "win"), "waz": ("name", "corner"), "magnets": ("fit",)}
GRADES = (0.12, 0.25, 0.38, 0.5, 0.62, 0.72, 0.8)  # from Monday
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SATURDAY, FIRST_HARD_PLACE = 5, 3
MOST_OBVIOUS = 0.25
WEEKEND_CHOICE = 3  # candidates for each puzzle
TRIES = 20


def mine(kind: str, grade: float, seed: str, is_hard: bool = False, choice: int = 1) -> Puzzle:
    """Return the most surprising of so many sound puzzles. A hard one is never obvious."""
    rng = Random(f"{kind}/{grade}/{seed}")
    found = filter(None, (MINERS[kind](rng, grade) for _ in count()))
    wanted = (each for each in found if not (is_hard and is_obvious(each)))
    sound = (each for each in wanted if not any(each.find_defects(GAMES[each.game])))
    return max(islice(sound, choice), key=surprise)


def line_of(puzzle: Puzzle) -> str:
    return json.dumps(puzzle.as_json(), separators=(",", ":"))


def mine_daily(game: str, day: int) -> str:
    kinds, is_weekend = DAILY_KINDS[game], day % 7 >= SATURDAY
    choice = WEEKEND_CHOICE if is_weekend and game != "magnets" else 1  # whose tables are slow to find
    puzzle = mine(kinds[day % len(kinds)], GRADES[day % 7], f"daily/{day}", is_weekend, choice)
    return line_of(puzzle.model_copy(update={"id": f"{game}-day-{day + 1:03}"}))


def write_daily(pool: Pool, game: str, weekdays: Container[int]) -> None:
    """Mine these weekdays of a game's daily pool again. That changes the puzzles of past days too."""
    lines = dict(enumerate(read_pool_lines(game, DAILY_POOL)))
    days = [day for day in range(7 * puzzle_bank.DAILY_POOL_WEEKS) if day % 7 in weekdays]
    lines.update(zip(days, pool.map(partial(mine_daily, game), days, chunksize=2), strict=True))
    text = "".join(f"{line}\n" for line in lines.values())
    (puzzles_by_game()[game].folder / f"{DAILY_POOL}.jsonl").write_text(text, "utf-8")


def faults_of(line: str) -> list[str]:
    puzzle = parse_puzzle(line)
    unknown = [] if puzzle.idea in puzzle.IDEAS else [f"there is no idea {puzzle.idea!r}"]
    return [f"{puzzle.id}: {fault}" for fault in (*unknown, *puzzle.find_defects(GAMES[puzzle.game]))]


def check(pool: Pool) -> int:
    names = product(puzzles_by_game(), (JOURNEY_POOL, DAILY_POOL))
    lines = [line for game, name in names for line in read_pool_lines(game, name)]
    faults = [fault for found in pool.map(faults_of, lines, chunksize=8) for fault in found]
    journey, days = puzzle_bank.journey_puzzles_by_id(), range(7 * puzzle_bank.DAILY_POOL_WEEKS)
    late = [journey[key] for place in PLACES[FIRST_HARD_PLACE - 1 :] for key in place.puzzle_ids]
    pools = [read_pool_lines(game, DAILY_POOL) for game in puzzles_by_game()]
    weekends = [parse_puzzle(each[day]) for each in pools for day in days if day % 7 >= SATURDAY]
    for name, puzzles in (("the last four places", late), ("weekends", weekends)):
        totals = Counter(puzzle.kind for puzzle in puzzles)
        obvious = Counter(puzzle.kind for puzzle in compress(puzzles, pool.map(is_obvious, puzzles)))
        print(
            f"Obvious in {name}:", ", ".join(f"{kind} {obvious[kind]} of {totals[kind]}" for kind in totals)
        )
        too_many = (kind for kind in totals if obvious[kind] > MOST_OBVIOUS * totals[kind])
        faults += [f"{name}: too many of the kind {kind!r} are obvious" for kind in too_many]
    print(*faults, f"{len(lines)} puzzles, {len(faults)} faults", sep="\n")
    return bool(faults)


def measure(pool: Pool) -> None:
    print("| |", " | ".join(LEVELS), "|")
    journey = puzzle_bank.journey_puzzles_by_id()
    for place in PLACES:
        print_row(pool, str(place.name), [journey[key] for key in place.puzzle_ids], TRIES)
    for day, name in enumerate(WEEKDAYS):
        samples = (read_pool_lines(game, DAILY_POOL)[day::7][:16] for game in puzzles_by_game())
        print_row(pool, name, [parse_puzzle(line) for lines in samples for line in lines], 3)


def print_row(pool: Pool, name: str, puzzles: list[Puzzle], tries: int) -> None:
    """Print the share of puzzles that each level solves. It knows only the kinds that come from its game."""
    puzzles = [each for each in puzzles if each.kind in DAILY_KINDS[each.game]]
    shares = (fmean(pool.starmap(success, [(each, level, tries) for each in puzzles])) for level in LEVELS)
    cells = [name, *(f"{share:.0%}" for share in shares)]
    print("|", " | ".join(cells), "|")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    verbs = parser.add_subparsers(dest="verb", required=True)
    mining = verbs.add_parser("mine", help="print new puzzles, a line each, the most surprising first")
    mining.add_argument("kind", choices=MINERS)
    mining.add_argument("grade", type=float, help="from 0 (gentle) to 1 (hard)")
    mining.add_argument("--count", type=int, default=10)
    mining.add_argument("--hard", action="store_true", help="leave out those that are obvious")
    daily = verbs.add_parser("daily", help="write a game's daily pool")
    daily.add_argument("game", choices=DAILY_KINDS)
    daily.add_argument("--weekdays", type=int, nargs="+", default=range(7), help="0 is Monday")
    verbs.add_parser("check", help="prove every shipped puzzle sound, and few of the hard ones obvious")
    verbs.add_parser("measure", help="print the difficulty of each place and weekday")
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with multiprocessing.get_context("spawn").Pool() as pool:
        if arguments.verb == "mine":
            jobs = [
                (arguments.kind, arguments.grade, str(seed), arguments.hard)
                for seed in range(arguments.count)
            ]
            print(*map(line_of, sorted(pool.starmap(mine, jobs), key=surprise, reverse=True)), sep="\n")
        elif arguments.verb == "daily":
            write_daily(pool, arguments.game, arguments.weekdays)
        elif arguments.verb == "measure":
            measure(pool)
        else:
            return check(pool)
    return 0


if __name__ == "__main__":
    sys.exit(main())
