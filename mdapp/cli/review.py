"""`mdapp review FILE...`"""

from argparse import ArgumentParser, Namespace

from mdapp.cli.reading import report_each
from mdapp.core.review import win_chances_by_move


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: Namespace) -> int:
    return report_each(arguments.files, lambda match: {"chances": list(win_chances_by_move(match))})
