"""The two latest good copies of `household.db`."""

import contextlib
import logging
from pathlib import Path

from mdapp.storage import files
from mdapp.storage.household.database import checked_image, read_image

_log = logging.getLogger(__name__)


class Backups:
    """Two generations in a folder of their own, which also shows that there has been a household."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.newer, self.older = folder / "household-1.db", folder / "household-2.db"

    def add(self, image: bytes) -> bool:
        """Return whether it worked. No backup gives way until its successor is checked and on the disk."""
        draft = self.folder / "draft.db"
        try:
            files.delete_stale_temp_files(self.folder)
            files.write_atomically(draft, checked_image(image))
            with contextlib.suppress(FileNotFoundError):
                files.move(self.newer, self.older, sync=False)
            files.move(draft, self.newer, sync=False)
        except (OSError, files.BadFileError) as error:
            _log.warning("The backup failed: %s", error)
            return False
        return True

    def newest_good_image(self) -> bytes | None:
        """Raises as `read_image` does for a backup that is newer than the app, or out of reach."""
        for path in (self.newer, self.older):
            with contextlib.suppress(files.MissingFileError, files.DamagedFileError):
                return checked_image(read_image(path, timeout=0))
        return None
