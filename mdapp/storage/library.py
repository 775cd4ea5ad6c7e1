"""The user's games: one file for each match, unfinished or finished."""

import contextlib
import os
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.seats import Seat
from mdapp.storage.files import (
    BadFileError,
    DamagedFileError,
    delete_stale_temp_files,
    delete_with_spare,
    move_with_spare,
    read_with_spare,
    spare_path,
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
LONG_BREAK = timedelta(minutes=30)  # after which nobody can be expected to remember a game
_TIME_IN_NAME = re.compile(r"-(\d{8})-(\d{6})-")


@dataclass(frozen=True)
class Entry:
    """A game in the library, known from its file's name alone."""

    path: Path

    @property
    def game(self) -> str:
        return self.path.name.partition("-")[0]

    @property
    def time(self) -> datetime | None:
        """When the game was begun or last continued. A file's own date would not survive being copied."""
        found = _TIME_IN_NAME.search(self.path.name)
        with contextlib.suppress(ValueError):
            return datetime.fromisoformat(f"{found[1]}T{found[2]}Z") if found else None
        return None


def time_of(match: Match, path: Path) -> datetime | None:
    """Return when a game was last saved. An older record has only the time in its file's name."""
    return match.metadata.saved_at or Entry(path).time


def is_after_long_break(match: Match, path: Path) -> bool:
    """True if the game was last saved so long ago that its players will have forgotten it."""
    saved = time_of(match, path)
    return saved is not None and datetime.now(UTC) - saved >= LONG_BREAK


class SaveFile:
    """The file to which one window writes one match."""

    def __init__(self, library: "Library", name: str, *, is_finished: bool = False) -> None:
        self._unfinished = library.unfinished_folder / name
        self._finished = library.finished_folder / name
        self.path = self._finished if is_finished else self._unfinished
        self.has_failed_write = False  # until a later write succeeds

    @property
    def is_finished(self) -> bool:
        return self.path == self._finished

    def write(self, match: Match) -> None:
        """Save the match. Raises `OSError`; the next write that succeeds holds every move."""
        if self.is_finished and not self.path.exists():
            return  # it has been deleted, and must not come back
        self.has_failed_write = True
        if not self.is_finished:
            match.update_metadata(saved_at=datetime.now(UTC))
        path = self._finished if match.is_over else self._unfinished
        write_with_spare(path, format_record(match))
        if path != self.path:
            with contextlib.suppress(OSError):  # the library ignores one that is left behind
                delete_with_spare(self.path)
        self.path, self.has_failed_write = path, False


class Library:
    """The folders of saved games, unfinished and finished."""

    def __init__(self, folder: Path, games: Games) -> None:
        self.unfinished_folder = folder / "unfinished"
        self.finished_folder = folder / "finished"
        self._games = games

    def unfinished(self) -> list[Entry]:
        """List the unfinished games, the newest first."""
        entries = self._list_entries(self.unfinished_folder)
        # A crash can leave the last but one save of a finished game behind.
        return [entry for entry in entries if not os.path.lexists(self.finished_folder / entry.path.name)]

    def finished(self) -> list[Entry]:
        """List the finished games, the newest first."""
        return self._list_entries(self.finished_folder)

    def finished_names(self) -> list[str]:
        """List the finished games' file names. Raises `OSError`, as an unreadable folder is not empty."""
        return self._list_names(self.finished_folder)

    def new_save(self, game: str) -> SaveFile:
        stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
        return SaveFile(self, f"{game}-{stamp}{secrets.token_hex(3)}{EXTENSION}")

    def read(self, path: Path, progress: ProgressCallback | None = None) -> tuple[Match, Phrase | None]:
        """Return a saved match, and a notice if it had to come from the spare. Raises `BadFileError`."""
        return read_with_spare(path, lambda data: parse_record(data, self._games, progress))

    def read_without_repair(self, path: Path, progress: ProgressCallback | None = None) -> Match:
        """Return a saved match, from the spare if need be, and change no file."""
        try:
            return _with_player_ids(read_record(path, self._games, progress))
        except DamagedFileError:
            with contextlib.suppress(BadFileError):
                return _with_player_ids(read_record(spare_path(path), self._games, progress))
            raise

    def read_header(self, entry: Entry) -> RecordHeader | None:
        """Return a record's header, or `None` if the file is damaged or too large to read between frames."""
        with contextlib.suppress(BadFileError, OSError):
            if entry.path.stat().st_size <= MAX_QUICK_READ_BYTES:
                header = read_header(entry.path)
                return replace(header, seats=tuple(map(Seat.with_legacy_id, header.seats)))
        return None

    def unfinished_headers(self, game: str | None = None) -> Iterator[tuple[Entry, RecordHeader]]:
        """Yield the household's own unfinished games, of one kind or of all, the newest first."""
        for entry in self.unfinished():
            if (
                game in (None, entry.game)
                and (header := self.read_header(entry))
                and not header.metadata.visiting
            ):
                yield entry, header

    def claim(self, entry: Entry) -> SaveFile:
        """Claim a game to play on, by giving its file a new name.

        Another copy of the app that has the same game open goes on under the old name, so neither can
        overwrite the other, and no lock is left behind by a crash. Raises `OSError`.
        """
        save = self.new_save(entry.game)
        move_with_spare(entry.path, save.path)
        return save

    def entry_at(self, path: Path) -> Entry | None:
        """Return the game at a path, if the path is or was one of the library's own."""
        folders = {os.path.realpath(each): each for each in (self.unfinished_folder, self.finished_folder)}
        folder = folders.get(os.path.realpath(path.parent))
        return Entry(folder / path.name) if folder and self._is_record(path.name) else None

    def delete(self, path: Path) -> None:
        for folder in (self.unfinished_folder, self.finished_folder):
            delete_with_spare(folder / path.name)

    def delete_stale_temp_files(self) -> None:
        for folder in (self.unfinished_folder.parent, self.unfinished_folder, self.finished_folder):
            delete_stale_temp_files(folder)

    def _list_entries(self, folder: Path) -> list[Entry]:
        with contextlib.suppress(OSError):
            return [Entry(folder / name) for name in self._list_names(folder)]
        return []

    def _list_names(self, folder: Path) -> list[str]:
        """List a folder's records by the time in their names, the newest first. Raises `OSError`."""
        try:
            names = os.listdir(folder)  # noqa: PTH208 (a path for each of thousands is slow)
        except FileNotFoundError:
            return []
        return sorted(filter(self._is_record, names), key=lambda name: name.partition("-")[2], reverse=True)

    def _is_record(self, name: str) -> bool:
        return name.endswith(EXTENSION) and name.partition("-")[0] in self._games and name.isprintable()


def _with_player_ids(match: Match) -> Match:
    match.update_players(Seat.with_legacy_id)
    return match
