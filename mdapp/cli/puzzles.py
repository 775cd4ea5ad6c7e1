"""`mdapp puzzles [--date YYYY-MM-DD]`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from mdapp.cli.console import emit
from mdapp.journey import shelf
from mdapp.journey.places import PLACES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--date", type=day, metavar="YYYY-MM-DD", help="that day's three, instead of the journey's"
    )


def day(word: str) -> date:
    try:
        return date.fromisoformat(word)
    except ValueError:
        raise ArgumentTypeError(f"{word!r} is not a date such as 2027-04-30") from None


def run(arguments: Namespace) -> int:
    if arguments.date:
        for puzzle in shelf.of_day(arguments.date):
            emit(puzzle.as_json())
        return 0
    for place in PLACES:
        for puzzle in map(shelf.of_journey().__getitem__, place.puzzles):
            emit(puzzle.as_json() | {"title": str(shelf.title_of(puzzle)), "place": place.number})
    return 0
