"""The user's games: one file for each match, unfinished or finished."""

import contextlib
import os
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.storage.files import (
    BadFileError,
    DamagedFileError,
    delete,
    delete_stale_temp_files,
    move_with_spare,
    read_with_spare,
    spare_path,
    write_atomically,
    write_with_spare,
)
from mdapp.storage.records import (
    EXTENSION,
    Games,
    ProgressCallback,
    RecordHeader,
    format_record,
    parse_record,
    read_header,
    read_record,
)

MAX_QUICK_READ_BYTES = 500_000
LONG_BREAK_SECONDS = 30 * 60  # after which nobody can be expected to remember a game


@dataclass(frozen=True)
class Entry:
    """A game in the library, known from its file's name and date alone."""

    path: Path
    game: str
    modified: float


class SaveFile:
    """The file to which one window writes one match."""

    def __init__(self, library: "Library", name: str, *, is_finished: bool = False) -> None:
        self._unfinished = library.unfinished_folder / name
        self._finished = library.finished_folder / name
        self.path = self._finished if is_finished else self._unfinished
        self.has_failed_write = False  # until a later write succeeds

    def write(self, match: Match) -> None:
        """Save the match. Raises `OSError`; the next write that succeeds holds every move."""
        if self.path == self._finished and not self.path.exists():
            return  # it has been deleted, and must not come back
        self.has_failed_write = True
        data = format_record(match)
        if not match.is_over or self.path == self._unfinished:
            write_with_spare(self._unfinished, data)
        if match.is_over:
            self._move_to_finished(data)
        self.has_failed_write = False

    def _move_to_finished(self, data: bytes) -> None:
        if self.path == self._finished:
            write_atomically(self._finished, data)
            return
        # Moved, not copied, so that no crash can leave a game counted twice.
        self._finished.parent.mkdir(parents=True, exist_ok=True)
        move_with_spare(self._unfinished, self._finished)
        self.path = self._finished


class Library:
    """The folders of saved games, unfinished and finished."""

    def __init__(self, folder: Path, games: Games) -> None:
        self.unfinished_folder = folder / "unfinished"
        self.finished_folder = folder / "finished"
        self._games = games

    def unfinished(self) -> list[Entry]:
        """List the unfinished games, the newest first."""
        return self._list_entries(self.unfinished_folder)

    def finished(self) -> list[Entry]:
        """List the finished games, the newest first."""
        return self._list_entries(self.finished_folder)

    def finished_named(self, names: Iterable[str]) -> list[Entry]:
        """Return the finished games that have these file names, without listing them all."""
        entries = (Entry(self.finished_folder / Path(name).name, name.partition("-")[0], 0) for name in names)
        return [entry for entry in entries if entry.game in self._games and entry.path.is_file()]

    def new_save(self, game: str) -> SaveFile:
        return SaveFile(self, f"{game}-{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}{EXTENSION}")

    def read(self, path: Path, progress: ProgressCallback | None = None) -> tuple[Match, Phrase | None]:
        """Return a saved match, and a notice if it had to come from the spare. Raises `BadFileError`."""
        return read_with_spare(path, lambda data: parse_record(data, self._games, progress))

    def read_without_repair(self, path: Path, progress: ProgressCallback | None = None) -> Match:
        """Return a saved match, from the spare if need be, and change no file."""
        try:
            return read_record(path, self._games, progress)
        except DamagedFileError:
            with contextlib.suppress(BadFileError):
                return read_record(spare_path(path), self._games, progress)
            raise

    def read_header(self, entry: Entry) -> RecordHeader | None:
        """Return a record's header, or `None` if the file is damaged or too large to read between frames."""
        with contextlib.suppress(BadFileError, OSError):
            if entry.path.stat().st_size <= MAX_QUICK_READ_BYTES:
                return read_header(entry.path)
        return None

    def claim(self, entry: Entry) -> SaveFile:
        """Claim a game to play on, by giving its file a new name.

        Another copy of the app that has the same game open goes on under the old name, so neither can
        overwrite the other, and no lock is left behind by a crash. Raises `OSError`.
        """
        save = self.new_save(entry.game)
        move_with_spare(entry.path, save.path)
        return save

    def entry_at(self, path: Path) -> Entry | None:
        """Return the unfinished game at a path, if the path is or was one of the library's own."""
        game = path.name.partition("-")[0]
        is_own = os.path.realpath(path.parent) == os.path.realpath(self.unfinished_folder)
        if is_own and path.suffix == EXTENSION and game in self._games:
            return Entry(self.unfinished_folder / path.name, game, 0)
        return None

    def is_after_long_break(self, path: Path) -> bool:
        """True if the game was last saved so long ago that its players will have forgotten it."""
        try:
            return time.time() - path.stat().st_mtime >= LONG_BREAK_SECONDS
        except OSError:
            return False

    def delete(self, path: Path) -> None:
        delete(path)
        delete(spare_path(path))

    def delete_stale_temp_files(self) -> None:
        for folder in (self.unfinished_folder.parent, self.unfinished_folder, self.finished_folder):
            delete_stale_temp_files(folder)

    def _list_entries(self, folder: Path) -> list[Entry]:
        entries = []
        with contextlib.suppress(OSError), os.scandir(folder) as files:
            for file in files:
                game = file.name.partition("-")[0]
                if file.name.endswith(EXTENSION) and game in self._games:
                    with contextlib.suppress(OSError):
                        entries.append(Entry(folder / file.name, game, file.stat().st_mtime))
        return sorted(entries, key=lambda entry: (entry.modified, entry.path.name), reverse=True)
