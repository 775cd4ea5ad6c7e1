"""The puzzles that come with the app. Each game keeps its own, a JSON line for each."""

import json
from datetime import date
from functools import cache

from mdapp.core.phrases import Phrase
from mdapp.core.puzzle import Puzzle, Puzzles
from mdapp.games.catalogue import GAMES

WEEKS = 53  # in the daily pool, so that nothing comes again within a year
JOURNEY, DAILY = "journey", "daily"


@cache
def collections() -> dict[str, Puzzles]:
    """By game."""
    return {key: game.load_puzzles() for key, game in GAMES.items() if game.load_puzzles}


def parse(line: str) -> Puzzle:
    fields = json.loads(line)
    return collections()[fields["game"]].kinds[fields["kind"]].model_validate(fields)


@cache
def lines(game: str, pool: str) -> list[str]:
    return (collections()[game].folder / f"{pool}.jsonl").read_text("utf-8").splitlines()


@cache
def of_journey() -> dict[str, Puzzle]:
    """By id."""
    puzzles = (parse(line) for game in collections() for line in lines(game, JOURNEY))
    return {puzzle.id: puzzle for puzzle in puzzles}


def of_day(day: date) -> list[Puzzle]:
    """One of each game. The pool is in whole weeks, each from Monday, as the ordinal of a date is."""
    return [parse(lines(game, DAILY)[(day.toordinal() - 1) % (7 * WEEKS)]) for game in collections()]


def title_of(puzzle: Puzzle) -> Phrase:
    return collections()[puzzle.game].titles.get(puzzle.id, puzzle.NAME)
