"""Stands in for the system's voices, in the voice's own process. It notes what it says in the data folder."""

import os
import time
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

BackendId = Enum("BackendId", "ONE_CORE SAPI AV_SPEECH SPEECH_DISPATCHER")
LANGUAGES = ("en-GB", "de_DE")


class PrismError(Exception):
    pass


class Backend:
    features = SimpleNamespace(supports_set_volume=True, supports_is_speaking=True)
    voices_count, voice, speaking = len(LANGUAGES), 0, False
    get_voice_language = get_voice_name = LANGUAGES.__getitem__

    def speak(self, words):
        if words == "crash":
            os._exit(1)
        time.sleep(600 * (words == "hang"))
        with Path(os.environ["MDAPP_DATA_DIR"], "said").open("a", encoding="utf-8") as said:
            print(LANGUAGES[self.voice], self.volume, words, file=said)

    def stop(self):
        pass


class Context:
    def create(self, _):
        return Backend()
