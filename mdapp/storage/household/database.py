"""Reading, checking and writing an SQLite file. An image is a whole database as bytes."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from functools import cache
from pathlib import Path
from urllib.parse import quote

from mdapp.core.phrases import phrase
from mdapp.core.seats import Level
from mdapp.storage.files import (
    BadFileError,
    DamagedFileError,
    MissingFileError,
    delete,
    draft_of,
    move,
)
from mdapp.storage.household import schema
from mdapp.storage.household.tables import Household
from mdapp.storage.validation import NEWER

NOT_A_HOUSEHOLD = phrase("Files", "The list of players in this file can't be read.")

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_TEXT_COLUMNS = {
    "stars": "stop",
    "milestones": "name",
    "nights": "night",
    "nights_won": "night",
    "finished_nights": "id",
    "games": "file || identity || game",
    "results": "badges || samples",
}


class NewerDatabaseError(BadFileError):
    def __init__(self, version: int) -> None:
        super().__init__(NEWER.fill(format=version))


def result_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def new_in_memory() -> sqlite3.Connection:
    """Open an empty household in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(connection)
    return connection


def open_in_memory(image: bytes) -> sqlite3.Connection:
    """Open a copy of an image. Always on a new connection: a used one's cached statements would crash."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.deserialize(image)
    return connection


def read_image(path: Path, timeout: float) -> bytes:
    """Read a file whole. Raises `BadFileError`, or `OSError` or `sqlite3.Error` if it may be sound."""
    try:
        path.stat()
        with closing(_connect(path, timeout)) as connection:
            _check_header(connection)
            connection.execute("PRAGMA journal_mode = DELETE")  # an image cannot be in WAL mode
            connection.execute("BEGIN")
            _check_header(connection)  # again, which takes the lock for reading
            return connection.serialize()
    except FileNotFoundError:
        raise MissingFileError from None
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote the damage
        if isinstance(error, UnicodeDecodeError) or result_code(error) in _DAMAGE_CODES:
            raise DamagedFileError(NOT_A_HOUSEHOLD) from None
        raise


def checked_image(image: bytes, *, is_thorough: bool = True) -> bytes:
    """Return an image in the current version, if it's a sound household. Raises `BadFileError`."""
    if image[18:20] != b"\1\1":  # the file format's versions: with others, SQLite would refuse to write
        raise DamagedFileError(NOT_A_HOUSEHOLD)
    try:
        with closing(open_in_memory(image)) as connection:
            _check_header(connection)
            is_old = schema.version_of(connection) < len(schema.MIGRATIONS)
            schema.migrate(connection)
            if _definitions(connection) >= _expected_definitions() and (
                not is_thorough or _is_whole(connection)
            ):
                _parse_players_and_night(Household(connection.execute))
                return connection.serialize() if is_old else image
    except (sqlite3.Error, ValueError, TypeError):
        pass
    raise DamagedFileError(NOT_A_HOUSEHOLD)


@contextmanager
def transaction(path: Path, timeout: float) -> Iterator[Household]:
    """Change a file wholly or not at all. The connection is short, as another copy may replace the file."""
    with closing(_connect(path, timeout)) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # or a Mac leaves the write in the drive's cache
        connection.execute("BEGIN IMMEDIATE")
        _check_header(connection)
        schema.migrate(connection)
        yield Household(connection.execute)
        connection.execute("COMMIT")


def replace_if_unusable(path: Path, image: bytes, kept: Path, timeout: float) -> None:
    """Put an image in place of a missing or damaged file, and keep a damaged one under another name."""
    with _process_lock(path.with_name(".restore.lock"), timeout):
        with suppress(MissingFileError, DamagedFileError):
            checked_image(read_image(path, timeout))
            return  # another copy of the app was quicker, and may have written to it since
        with draft_of(path, image) as draft:
            with suppress(FileNotFoundError):
                move(path, kept)
            delete(path.with_name(f"{path.name}-journal"))  # SQLite would roll it back into the new file
            move(draft, path)


@contextmanager
def _process_lock(path: Path, timeout: float) -> Iterator[None]:
    """Keep other copies of the app out of a block. The lock is SQLite's, and so ends with its process."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"")
    with closing(sqlite3.connect(path, timeout, isolation_level=None)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _connect(path: Path, timeout: float) -> sqlite3.Connection:
    """Open a file that exists. By default SQLite would make an empty one in place of a missing one."""
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode=rw"
    return sqlite3.connect(uri, timeout, isolation_level=None, uri=True)


def _check_header(connection: sqlite3.Connection) -> None:
    """An emptied file passes SQLite's own check, but has lost its `application_id`."""
    if connection.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,):
        raise DamagedFileError(NOT_A_HOUSEHOLD)
    if (version := schema.version_of(connection)) > len(schema.MIGRATIONS):
        raise NewerDatabaseError(version)


def _is_whole(connection: sqlite3.Connection) -> bool:
    """Check every page and row. SQLite misses a text that is no longer UTF-8, but reading it raises."""
    for table, text in _TEXT_COLUMNS.items():
        connection.execute(f"SELECT group_concat({text}) FROM {table}").fetchall()
    opponents = {level for (level,) in connection.execute("SELECT DISTINCT opponent FROM results")}
    return opponents <= {None, *Level} and connection.execute("PRAGMA integrity_check").fetchall() == [
        ("ok",)
    ]


def _parse_players_and_night(household: Household) -> object:
    """Read all that the main menu shows, which raises if any of it is damaged."""
    players = household.players
    known = [players.find(player) for player in players.active + players.inactive]
    solved = [
        household.progress.count_solved(player, [date.today().isoformat()]) for player in players.active
    ]
    nights = household.nights
    return (
        household.id,
        known,
        solved,
        nights.latest,
        nights.reigning_champions,
        household.games.unseen_endings,
    )


def _definitions(connection: sqlite3.Connection) -> set[tuple[str]]:
    return set(connection.execute("SELECT sql FROM sqlite_master"))


@cache
def _expected_definitions() -> set[tuple[str]]:
    with closing(new_in_memory()) as connection:
        return _definitions(connection)
