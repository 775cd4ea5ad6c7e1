"""The time that a timed game has used."""

from collections.abc import Callable

from mdapp.core.match import Clock

LONGEST_GAP = 1.5  # seconds between two readings; after more, the computer was asleep and nobody is charged
GRACE_SECONDS = 5  # at the start of a turn, in which to pass the mouse


class Stopwatch:
    """Counts the seconds of a game and of its current turn. While it runs, it must be read every second.

    A turn's grace is charged to neither count, so it gives nothing to a player who stalls.
    """

    def __init__(self, start: Clock, now: Callable[[], float]) -> None:
        self.is_running = False
        self._now, self._read_at = now, 0.0
        self._game_seconds, self._turn_seconds = start.used, start.turn_used
        self._grace: float = 0 if start.turn_used else GRACE_SECONDS

    def read(self) -> Clock:
        now = self._now()
        passed, self._read_at = now - self._read_at, now
        if self.is_running and 0 < passed < LONGEST_GAP:
            charged, self._grace = max(0, passed - self._grace), max(0, self._grace - passed)
            self._game_seconds += charged
            self._turn_seconds += charged
        return Clock(used=round(self._game_seconds, 3), turn_used=round(self._turn_seconds, 3))

    def set_running(self, is_running: bool) -> None:
        self.read()
        self.is_running = is_running

    def end_grace(self) -> None:
        """Count from now on, as the player has begun."""
        self.read()
        self._grace = 0

    def end_turn(self) -> None:
        """Stop, and start the next turn's count from zero."""
        self.set_running(False)
        self._turn_seconds, self._grace = 0, GRACE_SECONDS
