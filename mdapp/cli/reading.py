"""What the commands that read records share."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mdapp.cli.console import CommandError, print_error, print_json_line
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.records import read_record


def load_match(file: str) -> Match:
    try:
        return read_record(Path(file), GAMES)
    except BadFileError as refusal:
        raise CommandError(f"{file}: {refusal.reason}") from None


def report_each(files: Iterable[str], report: Callable[[Match], dict[str, object]]) -> int:
    """Print a line for each record, going on after a bad one. Returns the exit status."""
    status = 0
    for file in files:
        try:
            print_json_line({"file": file} | report(load_match(file)))
        except CommandError as error:
            print_error(str(error))
            status = 1
    return status
