"""How every command speaks: JSON lines on standard output, and one plain line for each fault."""

import argparse
import io
import json
import os
import sys
from typing import Any, NoReturn


class CommandError(Exception):
    """Ends a command with this message."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        sys.exit(2)


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build has none
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def emit(fields: dict[str, Any]) -> None:
    print(json.dumps(fields), flush=True)


def complain(message: str) -> None:
    # A file's name or content must not break the line or send commands to the terminal.
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in message)
    print(f"mdapp: {shown}", file=sys.stderr)
