"""The output of every command: JSON lines on standard output, and one plain line for each error."""

import io
import json
import os
import signal
import sys
import threading
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NoReturn


class CommandError(Exception):
    """An error that ends a command with its message."""


class OutputError(Exception):
    """Standard output can't be written to."""


class StoppedBySignalError(BaseException):
    def __init__(self, cause: signal.Signals) -> None:
        self.cause = cause


class CommandParser(ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(prog, description=description, epilog=epilog)
        self.formatter_class = RawDescriptionHelpFormatter

    def print_help(self, file: object = None) -> None:
        write_line(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        print_error(f"{message} (see {self.prog} --help)")
        sys.exit(2)


def prepare_standard_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build has none
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@contextmanager
def raise_on_stop_signals() -> Iterator[None]:
    """Make Ctrl+C and SIGTERM raise `StoppedBySignalError`. Only the main thread gets signals."""

    def stop(number: int, _frame: object) -> NoReturn:
        raise StoppedBySignalError(signal.Signals(number))

    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def print_json_line(fields: Mapping[str, object]) -> None:
    write_line(json.dumps(fields))


def write_line(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError as error:
        raise OutputError(error.strerror) from error


def discard_output() -> None:
    """Send standard output to the null device, or Python would fail again when it flushes at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_error(message: str) -> None:
    # A file's name or content must not break the line or send commands to the terminal.
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in message)
    with suppress(OSError):
        print(f"mdapp: {shown}", file=sys.stderr)
