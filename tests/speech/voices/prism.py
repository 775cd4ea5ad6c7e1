"""Stands in for the system's voices, in the voice's own process. It notes what it says in the data folder."""

import os
import time
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

BackendId = Enum("BackendId", "ONE_CORE SAPI AV_SPEECH SPEECH_DISPATCHER")
# Each system's voices, and its default among them.
VOICES = {
    BackendId.ONE_CORE: ({"David": "en-US", "Hazel": "en-GB", "Zira": "en-US", "Hedda": "de-DE"}, 2),
    BackendId.AV_SPEECH: (
        {
            "Albert": "en-US",
            "Daniel": "en-GB",
            "Samantha": "en-US",
            "Oma": "de-DE",
            "Anna (Premium)": "de-DE",
        },
        0,
    ),
    BackendId.SPEECH_DISPATCHER: (
        {
            "English+whisper": "en-GB",
            "American": "en-US",
            "English": "en-GB",
            "German": "de",
            "European": "pt",
            "Brazilian": "pt-BR",
            "Mandarin": "cmn",
        },
        None,
    ),
}
LONG = "On and on. " * 50  # a sentence that lasts until it is stopped

_backends = []


class PrismError(Exception):
    pass


def run_loop():
    """Only here does a Mac's voice learn that it has finished."""
    for backend in _backends:
        backend.speaking &= backend.words == LONG


def _note(*words):
    with Path(os.environ["MDAPP_DATA_DIR"], "said").open("a", encoding="utf-8") as said:
        print(*words, file=said)


class Backend:
    features = SimpleNamespace(supports_set_volume=True, supports_is_speaking=True)
    speaking, words = False, ""

    def __init__(self, kind):
        voices, self.voice = VOICES[kind]
        self.get_voice_name, self.get_voice_language = (
            list(voices).__getitem__,
            [*voices.values()].__getitem__,
        )
        self.voices_count, self._needs_loop = len(voices), kind is BackendId.AV_SPEECH
        os.write(1, b"Native libraries print whatever they like.\n")
        _backends.append(self)

    def speak(self, words):
        if words == "crash":
            os._exit(1)
        time.sleep(600 * (words == "hang"))
        self.words, self.speaking = words, words == LONG or self._needs_loop
        _note(self.get_voice_name(self.voice), self.volume, words)

    def stop(self):
        if self.words == LONG:
            _note("(stopped)")
        self.words, self.speaking = "", False


class Context:
    create = Backend
