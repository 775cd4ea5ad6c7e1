"""What the voice says for a prompt: how to do a thing the first time, and only a few words after that."""

from dataclasses import dataclass

from mdapp.core.seats import Seat


@dataclass(frozen=True)
class Cue:
    first: str  # it names what to press, for a child who cannot read; it's also said on request
    later: str = ""


class CueMemory:
    """Remembers which cues each player at a table has heard in full."""

    def __init__(self) -> None:
        self._heard: set[tuple[object, str]] = set()

    def take_words(self, cue: Cue, listener: Seat | None) -> str:
        key = listener and listener.colour, cue.first
        is_new = key not in self._heard
        self._heard.add(key)
        return cue.first if is_new else cue.later
