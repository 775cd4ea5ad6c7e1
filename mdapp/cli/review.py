"""`mdapp review FILE...`"""

from argparse import ArgumentParser, Namespace

from mdapp.cli.reading import report_each
from mdapp.core.match import Match
from mdapp.core.review import moments_by_move, win_chances_by_move, worst_mistakes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: Namespace) -> int:
    return report_each(arguments.files, report)


def report(match: Match) -> dict[str, object]:
    mistakes = [
        {"move": moment.index, "seat": moment.seat, "better": fault.better.as_json()}
        for moment, fault in worst_mistakes(moments_by_move(match))
    ]
    return {"chances": list(win_chances_by_move(match)), "mistakes": mistakes}
