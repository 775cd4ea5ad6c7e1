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

COMMANDS = {
    "replay": "check records and print their summaries",
    "simulate": "play games between computer players",
    "suggest": "print the move that a computer player would make",
    "review": "print each seat's chance of winning after every move",
    "puzzles": "print the puzzles of the journey, or of a day",
    "players": "print each player's games, wins, stars and badges",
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
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = CommandParser(f"mdapp {name}", COMMANDS[name])
    else:
        name = "window"
        listing = "".join(f"\n  mdapp {command:<11} {purpose}" for command, purpose in COMMANDS.items())
        parser = CommandParser("mdapp", "open the window", epilog=f"other commands:{listing}")
    command = _import_command(name)
    command.add_arguments(parser)
    return command.run(parser.parse_args(words))


def _import_command(name: str) -> Command:
    """Import one command's module, so that each command loads only what it needs."""
    command: Command
    match name:
        case "replay":
            from mdapp.cli import replay as command
        case "simulate":
            from mdapp.cli import simulate as command
        case "suggest":
            from mdapp.cli import suggest as command
        case "review":
            from mdapp.cli import review as command
        case "puzzles":
            from mdapp.cli import puzzles as command
        case "players":
            from mdapp.cli import players as command
        case "screenshot":
            from mdapp.cli import screenshot as command
        case _:
            from mdapp.cli import window as command
    return command
