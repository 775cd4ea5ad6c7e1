"""Writes a command's output files, without ever overwriting a player's game."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from mdapp.cli.console import CommandError
from mdapp.storage.files import open_to_read, os_error_text, write_atomically
from mdapp.storage.records import EXTENSION

_SNIFF_BYTES = 4096


def write_output(path: Path, data: bytes, may_replace: Callable[[Path], bool] = lambda _: False) -> None:
    """Write a command's output file. An existing game is replaced only if `may_replace` agrees."""
    try:
        if _is_game_file(path) and not may_replace(path):
            raise CommandError(f"{path}: this would overwrite a game")
        write_atomically(path, data, sync=False)
    except OSError as error:
        raise CommandError(f"{path}: {os_error_text(error)}") from None
    except ValueError:
        raise CommandError(f"{path}: this is not a file name") from None


def _is_game_file(path: Path) -> bool:
    """True if a file looks like a game, so that one which is damaged or from a newer app is spared too."""
    if not path.is_file():
        return False
    with open_to_read(path) as file:
        beginning = file.read(_SNIFF_BYTES)
    with contextlib.suppress(UnicodeError):
        if beginning.decode(json.detect_encoding(beginning), "ignore").lstrip().startswith("{"):
            return True
    return path.suffix.lower() == EXTENSION
