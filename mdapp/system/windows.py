"""Windows 10 and 11."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator

from mdapp.core.phrases import phrase
from mdapp.system.base import US_LETTERS, System, T

LOCK_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)  # seconds; no longer, as the window waits meanwhile
ES_SYSTEM_REQUIRED, ES_DISPLAY_REQUIRED = 1, 2


class WindowsSystem(System):
    voice_backends = ("ONE_CORE", "SAPI")
    how_to_add_a_voice = phrase(
        "Speech", "Add a voice in Windows, under Settings > Time & language > Speech."
    )

    def us_keyboard_letter(self, scan_code: int, virtual_key: int) -> str | None:
        return US_LETTERS.get(scan_code)

    def is_preferred_voice(self, name: str, *, is_default: bool) -> bool:
        return is_default  # the user's own choice

    def retry_while_locked(self, operation: Callable[[], T]) -> T:
        # A virus scanner or an indexer opens every fresh file, which cannot be moved or deleted meanwhile.
        for pause in LOCK_PAUSES:
            with contextlib.suppress(PermissionError):
                return operation()
            time.sleep(pause)
        return operation()

    def sync_folder(self, folder: os.PathLike[str]) -> None:
        """Do nothing, as Python cannot open a folder on Windows."""

    @contextlib.contextmanager
    def inhibit_screen_saver(self) -> Iterator[None]:
        # Without ES_CONTINUOUS this resets the idle timers once, as a key press does.
        self.load_library("kernel32").SetThreadExecutionState(ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED)
        yield
