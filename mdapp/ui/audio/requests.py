"""What should be heard. The window writes it, and the mixer's thread plays it."""

import math
from collections import deque
from threading import Event
from typing import NamedTuple


class SoundRequest(NamedTuple):
    name: str  # of a sound in `resources/sounds`
    volume: float  # from 0 to 1
    pitch: float  # a factor
    pan: float = 0  # from -1 on the left to 1 on the right


class AudioRequests:
    def __init__(self) -> None:
        self.effects: deque[SoundRequest] = deque(maxlen=32)  # that have yet to begin
        self.hums: dict[str, SoundRequest] = {}
        self.music = self.fanfare = ""  # files in `resources/music`: a loop, and what comes once before it
        self.music_volume = 0.0
        self.last_impact = -math.inf  # by `time.monotonic`
        self.is_closed = False
        self.changed = Event()
