"""Music and ambience, named by their files in `resources/music`. Nothing here ever waits for the device."""

import logging
import threading

from mdapp.ui.audio.programme import Programme
from mdapp.ui.preferences import Preferences

UNDER_SPEECH = 0.3

_log = logging.getLogger(__name__)


class Music:
    def __init__(self, preferences: Preferences, *, audible: bool = True) -> None:
        self.programme = Programme()
        self._preferences, self._audible = preferences, audible
        self._has_focus, self._gives_way = True, False
        self._thread: threading.Thread | None = None
        preferences.changed.connect(self._set_volume)
        self._set_volume()

    def start(self) -> None:
        if self._audible:
            self._thread = threading.Thread(target=self._serve, name="music", daemon=True)
            self._thread.start()

    def play(self, piece: str) -> None:
        """In a loop. With no name, there is silence."""
        if piece != self.programme.loop:
            self.programme.change(loop=piece, once="")

    def flourish(self, piece: str) -> bool:
        """Once, before the loop goes on. False if it would not be heard."""
        if self.programme.volume:
            self.programme.change(once=piece)
        return bool(self.programme.volume)

    def give_way(self, gives_way: bool) -> None:
        self._gives_way = gives_way
        self._set_volume()

    def set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._set_volume()

    def close(self) -> None:
        self.programme.change(is_closed=True)
        if self._thread:
            self._thread.join(timeout=1)

    def _set_volume(self) -> None:
        settings = self._preferences.now
        is_on = settings.music and self._has_focus and not settings.muted
        volume = is_on * settings.music_volume**2 * (UNDER_SPEECH if self._gives_way else 1)
        if volume != self.programme.volume:
            self.programme.change(volume=volume)

    def _serve(self) -> None:
        try:
            from mdapp.ui.audio.jukebox import Jukebox

            Jukebox(self.programme).serve()
        except Exception as error:  # no library
            _log.info("Playing without music: %s", error)
