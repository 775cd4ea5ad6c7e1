"""macOS."""

import contextlib
import ctypes
import time
from collections.abc import Iterator, Mapping
from typing import ClassVar

from mdapp.core.phrases import Phrase, phrase
from mdapp.system.base import System

LIBC = "/usr/lib/libSystem.B.dylib"
CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
IO_KIT = "/System/Library/Frameworks/IOKit.framework/IOKit"
F_FULLFSYNC = 51
UTF_8 = 0x08000100  # kCFStringEncodingUTF8
LOCAL_USER = 0  # kIOPMUserActiveLocal

# By virtual key. A space stands for a key that has no letter.
_US_LETTERS = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K  , NM"))
# The natural voices that macOS comes with. It lists them among robots and jokes, whose names it translates.
_NATURAL_VOICES = {
    *("Daniel", "Karen", "Moira", "Samantha", "Tessa"),
    *("Anna", "Mónica", "Paulina", "Amélie", "Thomas", "Milena"),
    *("Alice", "Zosia", "Luciana", "Kyoko", "Tingting"),
}


class MacSystem(System):
    # Qt's native names are signs such as ⌘ and ⎋, which the app's fonts lack and a child cannot read out.
    key_names: ClassVar[Mapping[str, Phrase]] = {
        #: The key with ⌘ on a Mac.
        "Ctrl": phrase("Keys", "Cmd"),
        #: The key with ⌃ on a Mac.
        "Meta": phrase("Keys", "Control"),
    }

    voice_backends = ("AV_SPEECH",)
    how_to_add_a_voice = phrase(
        "Speech", "Add a voice under System Settings > Accessibility > Spoken Content."
    )
    voice_start_seconds = 150  # Prism waits up to 120 for the user to allow or refuse their Personal Voice

    def __init__(self) -> None:
        self._activity = ctypes.c_uint32(0)  # the system renews this one, instead of adding another

    def us_keyboard_letter(self, scan_code: int, virtual_key: int) -> str | None:
        return _US_LETTERS.get(virtual_key, "").strip() or None

    def is_preferred_voice(self, name: str, *, is_default: bool) -> bool:
        """True for the natural voices. Prism's default is merely the first of its language."""
        return name.partition(" (")[0] in _NATURAL_VOICES  # as in "Anna (Premium)"

    def run_voice_loop(self, seconds: float) -> None:
        # AVSpeech learns only through the main thread's run loop that a sentence has ended.
        end = time.monotonic() + seconds
        with self._cf_string("kCFRunLoopDefaultMode") as mode:
            self.load_library(CORE_FOUNDATION).CFRunLoopRunInMode(mode, ctypes.c_double(seconds), False)
        time.sleep(max(0, end - time.monotonic()))  # a loop with nothing to wait for returns at once

    def sync_file(self, descriptor: int) -> None:
        super().sync_file(descriptor)
        # That leaves the data in the drive's cache. Not every file system can do better, so this may fail.
        self.load_library(LIBC).fcntl(descriptor, F_FULLFSYNC)

    @contextlib.contextmanager
    def inhibit_screen_saver(self) -> Iterator[None]:
        declare = self.load_library(IO_KIT).IOPMAssertionDeclareUserActivity
        with self._cf_string("Magic Dance") as name:
            declare(name, LOCAL_USER, ctypes.byref(self._activity))
        yield

    @contextlib.contextmanager
    def _cf_string(self, text: str) -> Iterator[ctypes.c_void_p]:
        library = self.load_library(CORE_FOUNDATION)
        library.CFStringCreateWithCString.restype = ctypes.c_void_p
        string = ctypes.c_void_p(library.CFStringCreateWithCString(None, text.encode(), UTF_8))
        try:
            yield string
        finally:
            library.CFRelease(string)
