"""`mdapp replay FILE...`"""

from argparse import ArgumentParser, Namespace

from mdapp.cli.reading import report_each
from mdapp.core.match import Match


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: Namespace) -> int:
    return report_each(arguments.files, Match.summary)
