"""Keeps a household in `household.db`, through locks, full disks and damage."""

import contextlib
import os
import sqlite3
from pathlib import Path

from mdapp.core.phrases import Phrase, phrase
from mdapp.storage import files
from mdapp.storage.household import database
from mdapp.storage.household.backups import Backups
from mdapp.storage.household.importer import OldHousehold
from mdapp.storage.household.tables import Change, Household
from mdapp.storage.library import Library

FILE_NAME = "household.db"

NOT_READ = phrase("Files", "The players in {file} can't be read right now: {cause}.")
NOT_SAVED = phrase("Files", "Changes to players and stars can't be saved right now: {cause}.")
NO_BACKUP = phrase("Files", "The players are saved, but no backup can be made right now: {cause}.")
GONE = phrase("Files", "{file} is missing and has no backup. {remedy}")
REBUILT = phrase("Files", "Players and wins are being restored from your saved games.")

_CAUSES = {
    #: The cause of a failure. It follows a colon.
    sqlite3.SQLITE_BUSY: phrase("Files", "another program is using the file"),
    #: The cause of a failure. It follows a colon.
    sqlite3.SQLITE_FULL: phrase("Files", "the disk is full"),
}
_FAILURES = (OSError, sqlite3.Error, files.BadFileError)


class HouseholdStore:
    """Reads come from a copy in memory, which no lock can hold up. Changes wait in a queue until saved.

    No method raises for a file's sake. `problem` says what is wrong now, and `repairs` what has been mended.
    """

    def __init__(self, folder: Path, library: Library, *, timeout: float = 0) -> None:
        """`timeout` is how many seconds to wait for a lock."""
        self.path, self.backups = folder / FILE_NAME, Backups(folder / "backups")
        self._library, self._timeout = library, timeout
        self._memory = database.new_in_memory()
        self._empty_image = self._memory.serialize()
        self.household = Household(lambda *statement: self._memory.execute(*statement))
        self.problem: Phrase | None = None
        self.repairs: list[Phrase] = []
        self.is_current = False  # `household` has all that the data folder has
        self.is_refused = False  # the file is from a newer app
        self._image = b""  # of the file, if memory was last filled from that
        self._has_content = False  # memory has been filled from a checked image
        self._replacement: tuple[bytes, Path] | None = None  # an image, and where to keep the old file
        self._needs_backup = not os.path.exists(self.backups.newer)  # noqa: PTH110 (Path's can raise)
        self._waiting: list[Change] = []

    @property
    def has_unsaved_changes(self) -> bool:
        """True if quitting now would lose something. An import can simply be done again."""
        return not all(isinstance(change, OldHousehold) for change in self._waiting)

    def open_quickly(self) -> None:
        """Read enough for the main menu. The full check, slow in a large file, is left to the next `sync`."""
        with contextlib.suppress(*_FAILURES):
            image = database.read_image(self.path, self._timeout)
            self._replace_memory(database.checked_image(image, is_thorough=False))
        if not self.household.has_imported:
            self.sync()

    def sync(self, change: Change | None = None) -> None:
        """Take in other copies' changes, make any new one, and save all that waits if that can be done."""
        self.problem, self.is_refused = None, False
        is_readable = self._load()
        self.is_current = is_readable and self._import()
        if change and (self._apply(change) or not is_readable):
            self._waiting.append(change)
        if is_readable:
            try:
                self._save()
            except _FAILURES as error:
                self._report(error, NOT_SAVED)

    def _load(self) -> bool:
        """Fill memory from the file, or else from its backup. Return false if the file is out of reach."""
        try:
            try:
                if (image := database.read_image(self.path, self._timeout)) != self._image:
                    self._fill_memory(database.checked_image(image))
                self._image, self._replacement = image, None
            except (files.MissingFileError, files.DamagedFileError) as loss:
                self._replacement = self._replacement or self._choose_replacement(loss)
        except _FAILURES as error:
            self._report(error, NOT_READ)
            with contextlib.suppress(*_FAILURES):
                if not (self._has_content or self.is_refused) and (
                    backup := self.backups.newest_good_image()
                ):
                    self._fill_memory(backup)
            return False
        return True

    def _choose_replacement(self, loss: files.BadFileError) -> tuple[bytes, Path]:
        """Fall back on the newest good backup, or on what is in memory, and say so."""
        kept, is_missing = files.damaged_path(self.path), isinstance(loss, files.MissingFileError)
        # Only an up-to-date backup can have more than memory: another copy's latest changes.
        generations = 2 if not self._has_content else 0 if self._needs_backup else 1
        backup = self.backups.newest_good_image(generations)
        if backup or self._has_content:
            notice = files.REPLACED if is_missing else files.RESTORED
            self.repairs.append(notice.fill(file=FILE_NAME, kept=kept))
        elif not is_missing:
            self.repairs.append(files.LOST.fill(file=FILE_NAME, kept=kept, cause=REBUILT))
        elif self.backups.folder.exists():
            self.repairs.append(GONE.fill(file=FILE_NAME, remedy=REBUILT))
        image = backup or (self._memory.serialize() if self._has_content else self._empty_image)
        self._fill_memory(image)
        return image, kept

    def _import(self) -> bool:
        """Queue the import of any older files. Return false while one of them can't be read."""
        if not self.household.has_imported:
            try:
                old = OldHousehold(self.path.parent, self._library)
            except files.BadFileError as refusal:
                self.problem = refusal.reason
                return False
            self._apply(old)
            self._waiting.append(old)
            self.repairs += old.notices
        return True

    def _save(self) -> None:
        if self._replacement:
            database.replace_if_unusable(self.path, *self._replacement, self._timeout)
            self._replacement, self._needs_backup = None, True
        if self._waiting:
            with database.transaction(self.path, self._timeout) as household:
                for change in self._waiting:
                    change(household)
            self._waiting, self._image, self._needs_backup = [], b"", True
        if self._needs_backup:
            try:
                self.backups.add(self._memory.serialize())
                self._needs_backup = False
            except _FAILURES as error:
                self._report(error, NO_BACKUP)

    def _fill_memory(self, image: bytes) -> None:
        self._replace_memory(image)
        self._image, self._has_content = b"", True
        for change in self._waiting:
            self._apply(change)

    def _replace_memory(self, image: bytes) -> None:
        old, self._memory = self._memory, database.open_in_memory(image)
        old.close()

    def _apply(self, change: Change) -> bool:
        """Run a change in memory, and return whether it made a difference."""
        before = self._memory.total_changes
        with self._memory:
            self._memory.execute("BEGIN")
            change(self.household)
        return self._memory.total_changes > before

    def _report(self, error: Exception, frame: Phrase) -> None:
        if isinstance(error, database.NewerDatabaseError):
            self.problem, self.is_refused = files.LEFT_ALONE.fill(file=FILE_NAME, cause=error.reason), True
        else:
            text = files.os_error_text(error) if isinstance(error, OSError) else str(error).rstrip(".")
            self.problem = frame.fill(file=FILE_NAME, cause=_CAUSES.get(database.result_code(error), text))
