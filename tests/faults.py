"""Ways in which a disk, a file or another program can let the app down."""

import errno
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

PAGE = 4096


def _rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def _replace_by_another_database(path):
    path.unlink()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("CREATE TABLE recipes (name TEXT)")


DATABASE_DAMAGE = {
    "missing": Path.unlink,
    "emptied": _rewrite(lambda data: b""),
    "zeroed": _rewrite(lambda data: bytes(len(data))),
    "cut off": _rewrite(lambda data: data[: len(data) // 2]),
    "a bad page": _rewrite(lambda data: data[: 2 * PAGE] + b"\xa5" * PAGE + data[3 * PAGE :]),
    "a bad name": _rewrite(lambda data: data.replace(b'"name"', b'"n\xffme"')),
    "a bad table": _rewrite(lambda data: data.replace(b"last_day", b"lost_day")),
    "another database": _replace_by_another_database,
}


@contextmanager
def locked(path, kind="EXCLUSIVE"):
    """Another program is reading (`DEFERRED`), about to write (`IMMEDIATE`) or writing."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(f"BEGIN {kind}")
        connection.execute("SELECT * FROM players").fetchall()
        yield


@contextmanager
def failing_writes(fails):
    """Before each step that writes, of a file or of the database, `fails()` says whether the disk is full."""

    def guarded(step):
        def run(*arguments):
            if fails():
                raise OSError(errno.ENOSPC, "No space left on device")
            return step(*arguments)

        return run

    def check_database():
        if fails():
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement != "COMMIT":
                return super().execute(statement, *values)
            check_database()
            super().execute(statement)
            return check_database()  # a commit may report a failure although it has held

    connect = sqlite3.connect
    with (
        mock.patch("sqlite3.connect", lambda *given, **named: connect(*given, **named, factory=Connection)),
        mock.patch("os.fsync", guarded(os.fsync)),
        mock.patch.object(Path, "replace", guarded(Path.replace)),
    ):
        yield


def full_disk():
    return failing_writes(lambda: True)


@contextmanager
def unreadable(*names):
    """Another program holds the files of these names."""
    open_file = Path.open

    def refuse(path, *arguments, **options):
        if path.name in names:
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_file(path, *arguments, **options)

    with mock.patch.object(Path, "open", refuse):
        yield
