"""The time that a timed game has used."""

from collections.abc import Callable

from mdapp.core.match import Clock

LONGEST_GAP = 1.5  # seconds between two readings; after more, the computer was asleep and nobody is charged


class Stopwatch:
    """Counts the seconds of a game and of its current turn. While it runs, it must be read every second."""

    def __init__(self, start: Clock, now: Callable[[], float]) -> None:
        self.is_running = False
        self._now, self._read_at = now, 0.0
        self._game_seconds, self._turn_seconds = start.used, start.turn_used

    def read(self) -> Clock:
        now = self._now()
        passed, self._read_at = now - self._read_at, now
        if self.is_running and 0 < passed < LONGEST_GAP:
            self._game_seconds += passed
            self._turn_seconds += passed
        return Clock(used=round(self._game_seconds, 3), turn_used=round(self._turn_seconds, 3))

    def set_running(self, is_running: bool) -> None:
        self.read()
        self.is_running = is_running

    def end_turn(self) -> None:
        """Stop, and start the next turn's count from zero."""
        self.set_running(False)
        self._turn_seconds = 0
