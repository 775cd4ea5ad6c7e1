"""The command line. Qt is loaded only to open or draw a window."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mdapp.cli.console import CommandError, Parser, complain, prepare_streams

# Each is a module here with `configure(parser)` and `run(arguments)`.
COMMANDS = {
    "replay": "check records and print their summaries",
    "simulate": "play games between computer players",
    "suggest": "print the move that a computer player would make",
    "review": "print each seat's chance of winning after every move",
    "screenshot": "draw a record's table into a PNG file",
}


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    prepare_streams()
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = Parser(prog=f"mdapp {name}", description=COMMANDS[name])
    else:
        name = "window"
        listing = "".join(f"\n  mdapp {command:<11} {purpose}" for command, purpose in COMMANDS.items())
        parser = Parser(prog="mdapp", description="open the window", epilog=f"other commands:{listing}")
    command = import_module(f"{__name__}.{name}")
    command.configure(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except CommandError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
