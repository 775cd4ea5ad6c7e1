"""Everybody's stars. They are only ever added, each time as an empty file whose name says it all.

So there is no content to be damaged, no file that two copies of the app both rewrite, and no date to trust.
"""

import contextlib
import hashlib
import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import StrEnum
from pathlib import Path

from mdapp.storage.files import write_atomically


class Star(StrEnum):
    """One of the three stars that a stop of the journey can earn."""

    SOLVED = "solved"
    UNAIDED = "unaided"
    FEAT = "feat"


class StarFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: list[str] = []

    def stars_by_stop(self, persons: Iterable[str]) -> dict[str, set[Star]]:
        keys, names = set(map(_hash_player_key, persons)), list(self._unwritten)
        with contextlib.suppress(OSError):
            names += os.listdir(self._folder)  # noqa: PTH208 (a path for each of thousands is slow)
        stars: dict[str, set[Star]] = defaultdict(set)
        for key, *rest in (name.split("+") for name in names):
            if key in keys and len(rest) > 1:
                stars[rest[0]].update(star for star in Star if star in rest[1:])
        return dict(stars)

    def add(self, person: str, stop: str, stars: Collection[Star]) -> None:
        """Save a player's stars. After an `OSError` they still count, and are written with the next."""
        self._unwritten.append("+".join([_hash_player_key(person), stop, *sorted(stars)]))
        self.flush()

    def flush(self) -> None:
        while self._unwritten:
            write_atomically(self._folder / self._unwritten[-1], b"")
            self._unwritten.pop()


def _hash_player_key(person: str) -> str:
    """Hash a player's key, which may hold characters that a file's name may not."""
    return hashlib.sha256(person.encode(errors="replace")).hexdigest()[:16]
