"""The two latest good copies of `household.db`."""

import contextlib
from pathlib import Path

from mdapp.storage import files
from mdapp.storage.household.database import checked_image, read_image


class Backups:
    """Two generations in a folder of their own, which also shows that there has been a household."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.newer, self.older = folder / "household-1.db", folder / "household-2.db"

    def add(self, image: bytes) -> None:
        """No backup gives way until its successor is checked and on the disk. May raise `OSError`."""
        files.delete_stale_temp_files(self.folder)
        with files.draft_of(self.newer, checked_image(image)) as draft:
            with contextlib.suppress(FileNotFoundError):
                files.move(self.newer, self.older, sync=False)
            files.move(draft, self.newer)

    def newest_good_image(self, generations: int = 2) -> bytes | None:
        """Raises as `read_image` does for a backup that is newer than the app, or out of reach."""
        for path in (self.newer, self.older)[:generations]:
            with contextlib.suppress(files.MissingFileError, files.DamagedFileError):
                return checked_image(read_image(path, timeout=0))
        return None
