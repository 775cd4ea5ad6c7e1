"""All of a household's tables."""

from collections.abc import Callable

from mdapp.storage.household.games import GameIndex
from mdapp.storage.household.nights import Nights
from mdapp.storage.household.players import Players
from mdapp.storage.household.progress import Progress
from mdapp.storage.household.schema import Execute


class Household:
    """The players of a data folder, and all that they have earned. Write to it only inside a `Change`."""

    def __init__(self, sql: Execute) -> None:
        self._sql = sql
        self.players = Players(sql)
        self.progress = Progress(sql)
        self.nights = Nights(sql, self.players)
        self.games = GameIndex(sql)

    @property
    def id(self) -> str:
        """Marks the games that were begun here, to tell a copy of one from a friend's file."""
        return str(self._sql("SELECT id FROM household").fetchone()[0])

    @property
    def has_imported(self) -> bool:
        """True once any files of earlier releases have been imported."""
        return bool(self._sql("SELECT has_imported FROM household").fetchone()[0])

    def mark_imported(self) -> None:
        self._sql("UPDATE household SET has_imported = TRUE")


# It runs on the copy in memory and on the file, and again after a failure. So twice must be the same as once.
Change = Callable[[Household], object]
