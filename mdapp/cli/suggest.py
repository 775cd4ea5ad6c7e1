"""`mdapp suggest FILE... --level L --seed S`"""

from argparse import ArgumentParser, Namespace
from random import Random

from mdapp.cli.levels import LEVEL_NAMES, parse_level
from mdapp.cli.reading import report_each
from mdapp.core.match import Match
from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--level", type=parse_level, default=Level.EXPERT, metavar="L", help=LEVEL_NAMES)
    parser.add_argument("--seed", type=int, default=0, metavar="S")


def run(arguments: Namespace) -> int:
    def suggestion(match: Match) -> dict[str, object]:
        if match.is_over:
            return {"move": None}
        dice = Random(f"{arguments.seed}/{len(match.history)}")
        return {"move": next_move(match, arguments.level, arguments.seed, dice).as_json()}

    return report_each(arguments.files, suggestion)
