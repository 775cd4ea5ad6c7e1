"""`mdapp review FILE...`"""

from argparse import ArgumentParser, Namespace

from mdapp.cli.reading import report_each
from mdapp.core.review import chances_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: Namespace) -> int:
    return report_each(arguments.files, lambda match: {"chances": list(chances_of(match))})
