"""The sounds that are playing, which the window's thread adds and the mixer's takes."""

import threading
from dataclasses import dataclass


@dataclass
class Voice:
    """One sound being played. The mixer moves `position` on."""

    name: str
    volume: float
    pitch: float
    looped: bool = False
    position: float = 0


class Voices:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[Voice] = []
        self.wanted = threading.Event()
        self.closed = threading.Event()

    def add(self, voice: Voice) -> None:
        with self._lock:
            self._voices.append(voice)
            self.wanted.set()

    def close(self) -> None:
        with self._lock:
            self.closed.set()
            self.wanted.set()

    def voices(self) -> list[Voice]:
        with self._lock:
            return list(self._voices)

    def is_wanted(self) -> bool:
        """True if anything has been played since the last call, or still is."""
        with self._lock:
            was_wanted = self.wanted.is_set()
            if not self._voices and not self.closed.is_set():
                self.wanted.clear()
            return was_wanted

    def drop_voices(self) -> None:
        with self._lock:
            self._voices = [voice for voice in self._voices if voice.looped]
        self.is_wanted()

    def remove(self, voice: Voice) -> None:
        with self._lock:
            self._voices = [other for other in self._voices if other is not voice]
