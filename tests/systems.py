"""Each system's behaviour, put in on any machine: its `System`, with stand-ins for what lies beneath."""

import sys
from collections import Counter
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence

from mdapp import system
from mdapp.system import LinuxSystem, MacSystem, WindowsSystem

NATIVE = QKeySequence.SequenceFormat.NativeText
# From Qt's qkeysequence.cpp.
MAC_SIGNS = {
    "Ctrl": "⌘",
    "Shift": "⇧",
    "Alt": "⌥",
    "Meta": "⌃",
    "Esc": "⎋",
    "Tab": "⇥",
    "Return": "↵",
    "Main menu": "↖",
    "End": "↘",
    "Left": "←",
    "Right": "→",
    "PgUp": "⇞",
    "PgDown": "⇟",
}


class Library:
    """Notes each call of a native function, and answers 0."""

    def __init__(self, calls):
        self._calls = calls

    def __getattr__(self, name):
        def call(*arguments):
            self._calls.append((name, *arguments))
            if name == "CFRunLoopRunInMode" and "prism" in sys.modules:
                sys.modules["prism"].run_loop()
            return 0

        return call


class Imitation:
    def __init__(self):
        super().__init__()
        self.calls = []

    def __reduce__(self):
        return type(self), ()  # for the voice's process

    def load_library(self, name):
        return Library(self.calls)

    def called(self, name):
        return [arguments for function, *arguments in self.calls if function == name]

    def put_in(self, monkeypatch):
        monkeypatch.setattr(system, "current", self)
        return self


class LinuxImitation(Imitation, LinuxSystem):
    name = "linux"

    def inhibit_screen_saver(self):
        return nullcontext()  # D-Bus is Linux's alone; `tests/desktop/` has a real one


class WindowsImitation(Imitation, WindowsSystem):
    name = "windows"

    def put_in(self, monkeypatch):
        """A virus scanner holds every file at the app's first try to move, delete or read it."""
        tries = Counter()

        def scanned(operation, path, *arguments, **options):
            is_creation = operation.__name__ == "open" and arguments != ("rb",)
            if sys._getframe(2).f_globals["__name__"].startswith("mdapp.") and not is_creation:
                tries[path] += 1
                if tries[path] % 2:
                    raise PermissionError(13, "The file is being used by another process")
            return operation(path, *arguments, **options)

        for name in ("replace", "rename", "unlink", "open"):
            held = partial(scanned, getattr(Path, name))
            monkeypatch.setattr(Path, name, lambda *words, held=held, **options: held(*words, **options))
        return super().put_in(monkeypatch)


class MacImitation(Imitation, MacSystem):
    name = "macos"

    def put_in(self, monkeypatch):
        """Qt names keys by signs."""
        portable = QKeySequence.toString

        def to_string(keys, form=QKeySequence.SequenceFormat.PortableText):
            words = portable(keys)
            return (
                "".join(MAC_SIGNS.get(part, part) for part in words.split("+")) if form == NATIVE else words
            )

        monkeypatch.setattr(QKeySequence, "toString", to_string)
        return super().put_in(monkeypatch)


SYSTEMS = {each.name: each for each in (LinuxImitation, WindowsImitation, MacImitation)}
