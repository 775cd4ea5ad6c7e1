"""Reading and writing whole files, so that a crash at any moment leaves the old one or the new."""

import contextlib
import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

import platformdirs

from mdapp import system
from mdapp.core.errors import RefusalError
from mdapp.core.phrases import Phrase, phrase
from mdapp.storage.limits import MAX_BYTES

T = TypeVar("T")

TEMP_FILE_GLOB = f".{'[0-9a-f]' * 12}.tmp"
STALE_TEMP_SECONDS = 60  # a younger one may be another copy's, which is still writing it

MISSING = phrase("Files", "This file doesn't exist.")
NOT_A_FILE = phrase("Files", "This is a folder or a device, not a file.")
UNREADABLE = phrase("Files", "The file can't be read: {cause}.")
TOO_BIG = phrase("Files", "The file is larger than {megabytes} MB.")
RESTORED = phrase(
    "Files", "{file} was damaged, so its backup is being used. The damaged file is kept as {kept}."
)
REPLACED = phrase("Files", "{file} was missing, so its backup is being used.")
#: A file's name, and a sentence about what is wrong with it.
ABOUT = phrase("Files", "{file}: {cause}")
LEFT_ALONE = phrase("Files", "{file}: {cause} The file is left as it is, and changes won't be saved.")
LOST = phrase("Files", "{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}")


class BadFileError(RefusalError):
    """A file that cannot be used as it is."""


class DamagedFileError(BadFileError):
    """A file whose content is wrong, as opposed to one that is out of reach or merely too new."""


class MissingFileError(BadFileError):
    def __init__(self) -> None:
        super().__init__(MISSING)


class UnreadableFileError(BadFileError):
    """A file that the system would not hand over. It may be sound, and readable a moment later."""

    def __init__(self, error: OSError) -> None:
        super().__init__(UNREADABLE.fill(cause=os_error_text(error)))
        self.error = error


class NotWrittenError(OSError):
    """The app itself refuses to write a file, such as one that it could not read back."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(errno.EINVAL, str(reason).rstrip("."))
        self.reason = reason


def data_folder() -> Path:
    override = os.environ.get("MDAPP_DATA_DIR")
    return Path(override) if override else platformdirs.user_data_path("mdapp", appauthor=False)


def os_error_text(error: OSError) -> str:
    return error.strerror or type(error).__name__


def open_to_read(path: Path) -> BinaryIO:
    """Open a file for binary reading, retrying while it is locked. Raises `OSError`."""
    return system.current.retry_while_locked(lambda: path.open("rb"))


def read_bytes(path: Path) -> bytes:
    try:
        # A pipe or a device could keep the reader waiting for ever.
        if path.exists() and not path.is_file():
            raise BadFileError(NOT_A_FILE)
        with open_to_read(path) as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise MissingFileError from None
    except OSError as error:
        raise UnreadableFileError(error) from None
    if len(data) > MAX_BYTES:
        raise BadFileError(TOO_BIG.fill(megabytes=MAX_BYTES // 2**20))
    return data


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Write through a temporary file and a rename. After an `OSError` the file is as it was."""
    if path.exists() and not path.is_file():  # renaming would put a file in place of a device or a pipe
        raise NotWrittenError(NOT_A_FILE)
    if path.is_symlink():
        path = path.resolve()
    with draft_of(path, data, sync=sync) as draft:
        move(draft, path, sync=sync)


@contextlib.contextmanager
def draft_of(path: Path, data: bytes, *, sync: bool = True) -> Iterator[Path]:
    """Write a temporary file beside a path, for the block to rename. If anything fails, it is deleted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            if sync:
                file.flush()
                system.current.sync_file(file.fileno())
        yield draft
    except BaseException:  # Ctrl+C too
        with contextlib.suppress(OSError):
            delete(draft)
        raise


def move(source: Path, target: Path, *, sync: bool = True) -> None:
    """Rename a file, replacing any other of that name. Raises `OSError`."""
    system.current.retry_while_locked(lambda: source.replace(target))
    if sync:
        system.current.sync_folder(target.parent)


def delete(path: Path) -> None:
    """Delete a file. Raises `OSError`, but not if it has gone already."""
    system.current.retry_while_locked(lambda: path.unlink(missing_ok=True))


def delete_stale_temp_files(folder: Path) -> None:
    with contextlib.suppress(OSError):
        for draft in list(folder.glob(TEMP_FILE_GLOB)):
            if abs(time.time() - draft.stat().st_mtime) > STALE_TEMP_SECONDS:
                delete(draft)


def spare_path(path: Path) -> Path:
    """Return the path of a file's backup copy, its spare."""
    return path.with_name(f"{path.name}.spare")


def write_with_spare(path: Path, data: bytes) -> None:
    """Write a file atomically, and then its backup copy."""
    write_atomically(path, data)
    # The file itself is safely on disk by now, so the spare needs no sync, and its failure no warning.
    with contextlib.suppress(OSError):
        write_atomically(spare_path(path), data, sync=False)


def move_with_spare(source: Path, target: Path) -> None:
    """Rename a file, and then its backup copy if it has one. Raises `OSError`."""
    move(source, target)
    with contextlib.suppress(OSError):
        move(spare_path(source), spare_path(target), sync=False)


def delete_with_spare(path: Path) -> None:
    delete(path)
    delete(spare_path(path))


def read_with_spare(path: Path, parse: Callable[[bytes], T]) -> tuple[T, Phrase | None]:
    """Parse a file, or else its backup copy, which adds a notice. A damaged file is set aside."""
    try:
        return parse(read_bytes(path)), None
    except DamagedFileError as damage:
        kept = damaged_path(path)
        try:
            data = read_bytes(spare_path(path))
            content = parse(data)
        except (MissingFileError, DamagedFileError):
            with contextlib.suppress(OSError):
                move(path, kept)
            damage.reason = LOST.fill(file=path.name, kept=kept, cause=damage.reason)
            raise damage from None  # with whatever it has rescued
    # Copied, not moved: on a full disk the damaged file stays, and leads to the spare next time too.
    try:
        write_atomically(kept, read_bytes(path))
        write_atomically(path, data)
    except (OSError, BadFileError):
        with contextlib.suppress(OSError):
            delete(kept)
        kept = path
    return content, RESTORED.fill(file=path.name, kept=kept)


def damaged_path(path: Path) -> Path:
    """Return a new name under which a damaged file can be kept."""
    return path.with_name(f"{path.name}.{secrets.token_hex(3)}.damaged")
