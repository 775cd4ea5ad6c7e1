"""The command line. Qt is loaded only to open or draw a window."""

import sys
from collections.abc import Sequence
from importlib import import_module

from mdapp.cli.console import (
    CommandError,
    OutputError,
    Parser,
    StoppedError,
    complain,
    discard_output,
    prepare_streams,
    stopped_by_signals,
)

# Each is a module here with `configure(parser)` and `run(arguments)`.
COMMANDS = {
    "replay": "check records and print their summaries",
    "simulate": "play games between computer players",
    "suggest": "print the move that a computer player would make",
    "review": "print each seat's chance of winning after every move",
    "screenshot": "draw a record's table into a PNG file",
}


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        with stopped_by_signals():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except CommandError as error:
        complain(str(error))
        return 1
    except StoppedError as stop:
        complain(f"stopped by {stop.cause.name}")
        return 128 + stop.cause
    except OutputError as error:
        discard_output()
        if not isinstance(error.__cause__, BrokenPipeError):  # a reader such as `head` may leave early
            complain(f"the output could not be written: {error}")
        return 1


def _run(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = Parser(prog=f"mdapp {name}", description=COMMANDS[name])
    else:
        name = "window"
        listing = "".join(f"\n  mdapp {command:<11} {purpose}" for command, purpose in COMMANDS.items())
        parser = Parser(prog="mdapp", description="open the window", epilog=f"other commands:{listing}")
    command = import_module(f"{__name__}.{name}")
    command.configure(parser)
    return int(command.run(parser.parse_args(words)))
