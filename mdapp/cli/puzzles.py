"""`mdapp puzzles [--date YYYY-MM-DD]`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from mdapp.cli.console import print_json_line
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES


def add_arguments(parser: ArgumentParser) -> None:
    purpose = "that day's three, instead of the journey's"
    parser.add_argument("--date", type=parse_date, metavar="YYYY-MM-DD", help=purpose)


def parse_date(word: str) -> date:
    try:
        return date.fromisoformat(word)
    except ValueError:
        raise ArgumentTypeError(f"{word!r} is not a date such as 2027-04-30") from None


def run(arguments: Namespace) -> int:
    if arguments.date:
        for puzzle in puzzle_bank.daily_puzzles(arguments.date):
            print_json_line(puzzle.as_json())
        return 0
    for place in PLACES:
        for puzzle_id in place.puzzle_ids:
            puzzle = puzzle_bank.journey_puzzles_by_id()[puzzle_id]
            title = str(puzzle_bank.puzzle_title(puzzle))
            print_json_line(puzzle.as_json() | {"title": title, "place": place.number})
    return 0
