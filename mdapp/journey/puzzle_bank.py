"""The puzzles that come with the app. Each game keeps its own, a JSON line for each."""

import json
from datetime import date
from functools import cache

from mdapp.core.phrases import Phrase
from mdapp.core.puzzle import Puzzle, PuzzleCollection
from mdapp.games.catalogue import GAMES

DAILY_POOL_WEEKS = 53  # in the daily pool, so that nothing comes again within a year
JOURNEY_POOL, DAILY_POOL = "journey", "daily"


@cache
def puzzles_by_game() -> dict[str, PuzzleCollection]:
    return {key: game.load_puzzles() for key, game in GAMES.items() if game.load_puzzles}


def parse_puzzle(line: str) -> Puzzle:
    fields = json.loads(line)
    return puzzles_by_game()[fields["game"]].kinds[fields["kind"]].model_validate(fields)


@cache
def read_pool_lines(game: str, pool: str) -> list[str]:
    return (puzzles_by_game()[game].folder / f"{pool}.jsonl").read_text("utf-8").splitlines()


@cache
def journey_puzzles_by_id() -> dict[str, Puzzle]:
    lines = (line for game in puzzles_by_game() for line in read_pool_lines(game, JOURNEY_POOL))
    return {puzzle.id: puzzle for puzzle in map(parse_puzzle, lines)}


def daily_puzzles(day: date) -> list[Puzzle]:
    """Return a day's puzzles, one per game. The pool is in whole weeks from Monday, like date ordinals."""
    index = (day.toordinal() - 1) % (7 * DAILY_POOL_WEEKS)
    return [parse_puzzle(read_pool_lines(game, DAILY_POOL)[index]) for game in puzzles_by_game()]


def puzzle_title(puzzle: Puzzle) -> Phrase:
    return puzzles_by_game()[puzzle.game].titles.get(puzzle.id, puzzle.NAME)
