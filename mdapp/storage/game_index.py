"""The results of all finished games. Replaying a thousand takes seconds, so they are cached."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mdapp.core.match import Match
from mdapp.storage.files import BadFileError, DamagedFileError, write_atomically
from mdapp.storage.library import Entry, Library
from mdapp.storage.statistics import Result, results_of

CACHE = "results-2.cache"  # its number goes up whenever a `Result` or a game's observations change

ResultsByFile = dict[str, list[Result]]  # by the name and the date of a record's file

_RESULTS_ADAPTER = TypeAdapter(ResultsByFile)


class GameIndex:
    """A cache of finished games' results. If it is missing, damaged or unwritable, only time is lost."""

    def __init__(self, library: Library) -> None:
        self._path = library.finished_folder.with_name(CACHE)
        self._entries = library.finished()
        self._by_file: ResultsByFile = {}
        with contextlib.suppress(OSError, ValidationError):
            self._by_file = _RESULTS_ADAPTER.validate_json(self._path.read_bytes())

    @property
    def uncached_entries(self) -> list[Entry]:
        return [entry for entry in self._entries if _cache_key(entry) not in self._by_file]

    @property
    def results(self) -> list[Result]:
        """The cached results of all finished games, the newest first."""
        return [result for entry in self._entries for result in self._by_file.get(_cache_key(entry), ())]

    def add_results(self, by_file: ResultsByFile) -> None:
        self._by_file |= by_file

    def add_match(self, path: Path, match: Match) -> None:
        for entry in self._entries:
            if entry.path == path:
                self._by_file[_cache_key(entry)] = list(results_of(match))

    def save(self) -> None:
        kept = {key: self._by_file[key] for key in map(_cache_key, self._entries) if key in self._by_file}
        with contextlib.suppress(OSError):
            write_atomically(self._path, _RESULTS_ADAPTER.dump_json(kept, exclude_defaults=True), sync=False)


def read_results(library: Library, entries: Iterable[Entry]) -> ResultsByFile:
    """Replay records for their results. An unreadable one is skipped; the list of games says why."""
    by_file: ResultsByFile = {}
    for entry in entries:
        try:
            by_file[_cache_key(entry)] = list(results_of(library.read_without_repair(entry.path)))
        except DamagedFileError:
            by_file[_cache_key(entry)] = []
        except BadFileError:
            continue  # it may be readable next time
    return by_file


def _cache_key(entry: Entry) -> str:
    return ascii((entry.path.name, entry.modified))
