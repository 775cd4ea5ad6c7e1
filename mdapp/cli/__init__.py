"""The command line. Qt is loaded only to open or draw a window."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Protocol

from mdapp.cli.console import (
    CommandError,
    CommandParser,
    OutputError,
    StoppedBySignalError,
    discard_output,
    prepare_standard_streams,
    print_error,
    raise_on_stop_signals,
)

COMMAND_DESCRIPTIONS = {
    "replay": "check records and print their summaries",
    "simulate": "play games between computer players",
    "suggest": "print the move that a computer player would make",
    "review": "print each seat's chance of winning after every move",
    "puzzles": "print the puzzles of the journey, or of a day",
    "screenshot": "draw a record's table into a PNG file",
}


class Command(Protocol):
    """The interface of a subcommand, which is a module of this package."""

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, arguments: Namespace) -> int: ...


def main(argv: Sequence[str] | None = None) -> int:
    prepare_standard_streams()
    try:
        with raise_on_stop_signals():
            return _parse_and_run(list(sys.argv[1:] if argv is None else argv))
    except CommandError as error:
        print_error(str(error))
        return 1
    except StoppedBySignalError as stop:
        print_error(f"stopped by {stop.cause.name}")
        return 128 + stop.cause
    except OutputError as error:
        discard_output()
        if not isinstance(error.__cause__, BrokenPipeError):  # a reader such as `head` may leave early
            print_error(f"the output could not be written: {error}")
        return 1


def _parse_and_run(words: list[str]) -> int:
    if words and words[0] in COMMAND_DESCRIPTIONS:
        name = words.pop(0)
        parser = CommandParser(prog=f"mdapp {name}", description=COMMAND_DESCRIPTIONS[name])
    else:
        name = "window"
        listing = "".join(
            f"\n  mdapp {command:<11} {purpose}" for command, purpose in COMMAND_DESCRIPTIONS.items()
        )
        parser = CommandParser(
            prog="mdapp", description="open the window", epilog=f"other commands:{listing}"
        )
    command = _import_command(name)
    command.add_arguments(parser)
    return command.run(parser.parse_args(words))


def _import_command(name: str) -> Command:
    """Import one command's module, so that each command loads only what it needs."""
    match name:
        case "replay":
            from mdapp.cli import replay

            return replay
        case "simulate":
            from mdapp.cli import simulate

            return simulate
        case "suggest":
            from mdapp.cli import suggest

            return suggest
        case "review":
            from mdapp.cli import review

            return review
        case "puzzles":
            from mdapp.cli import puzzles

            return puzzles
        case "screenshot":
            from mdapp.cli import screenshot

            return screenshot
    from mdapp.cli import window

    return window
