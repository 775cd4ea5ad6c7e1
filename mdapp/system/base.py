"""The interface to an operating system."""

import contextlib
import ctypes
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import ClassVar, TypeVar

from mdapp.core.phrases import Phrase

T = TypeVar("T")

# The letters of a US keyboard, by a PC's scan codes.
US_LETTERS = {
    first + index: letter
    for first, row in ((16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM,"))
    for index, letter in enumerate(row)
}


class System(ABC):
    """The interface to an operating system. A subclass overrides only what its system does differently."""

    def load_library(self, name: str) -> ctypes.CDLL:
        """Load a native library. Every native call goes through here, so that a test can replace it."""
        return ctypes.CDLL(name)

    # Keys

    key_names: ClassVar[Mapping[str, Phrase]] = {}  # what the keyboard calls a key, by Qt's name for it

    @abstractmethod
    def us_keyboard_letter(self, scan_code: int, virtual_key: int) -> str | None:
        """Return the letter that a US keyboard has at the place of a key."""

    # The voice

    voice_backends: ClassVar[tuple[str, ...]]  # Prism's names for the system's own, the best first
    how_to_add_a_voice: ClassVar[Phrase]
    voice_start_seconds: ClassVar[float] = 20
    voice_has_default: ClassVar[bool] = True  # whether Prism can name its voice before one is set
    voice_reports_end: ClassVar[bool] = True

    @abstractmethod
    def is_preferred_voice(self, name: str, *, is_default: bool) -> bool:
        """True for a text-to-speech voice that is to be chosen before others of its language."""

    def run_voice_loop(self, seconds: float) -> None:
        """Wait on the speaking thread, and let the text-to-speech engine process its events meanwhile."""
        time.sleep(seconds)

    # Files

    def retry_while_locked(self, operation: Callable[[], T]) -> T:
        """Run an operation on a file, which another program may be holding for a moment."""
        return operation()

    def sync_file(self, descriptor: int) -> None:
        """Return once an open file's content would survive a power cut."""
        os.fsync(descriptor)

    def sync_folder(self, folder: os.PathLike[str]) -> None:
        """Return once a folder's file names would survive a power cut, where the file system can."""
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                self.sync_file(descriptor)
            finally:
                os.close(descriptor)

    # The screen and the speakers

    @abstractmethod
    def inhibit_screen_saver(self) -> AbstractContextManager[None]:
        """Keep the screen saver off during the block. It can block, so keep it off the main thread."""

    def set_window_background(self, window_id: int, rgb: int) -> None:
        """Set the colour of a part of a window that has not been painted yet."""

    def suppress_audio_driver_output(self) -> AbstractContextManager[None]:
        return contextlib.nullcontext()
