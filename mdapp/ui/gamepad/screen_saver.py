"""Keeps the screen on during play by controller, which no system counts as activity by itself."""

from threading import Event, Thread

from mdapp import system

REPORT_SECONDS = 30  # half of the shortest wait that a screen saver offers


class ScreenSaverGuard:
    def __init__(self) -> None:
        self._closed = Event()
        self._thread = Thread()

    def note_activity(self) -> None:
        """Note that a controller has been used. This never waits, and is cheap enough for every poll."""
        if not self._thread.is_alive():
            self._thread = Thread(target=self._inhibit_for_a_while, name="screen saver", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed.set()

    def _inhibit_for_a_while(self) -> None:
        with system.current.inhibit_screen_saver():
            self._closed.wait(REPORT_SECONDS)
