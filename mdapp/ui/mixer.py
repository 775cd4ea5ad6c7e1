"""Mixes the voices of a `Sound` into the audio device. Imported by the sound thread, off the launch path."""

import contextlib
import os
import sys
import wave
from collections.abc import Generator, Iterator
from functools import cache
from typing import TYPE_CHECKING

import miniaudio
import numpy as np
from numpy.typing import NDArray

from mdapp.ui.resources import RESOURCES

if TYPE_CHECKING:
    from mdapp.ui.sound import Sound

RATE = 44_100
BUFFER_MS = 30
IDLE_SECONDS = 5  # after which the device is stopped, so that a quiet table costs nothing


def serve(sound: "Sound") -> None:
    with _quiet_stderr():
        device = miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, buffersize_msec=BUFFER_MS)
    with device:
        while sound.wanted.wait() and not sound.closed:
            stream = _stream(sound)
            next(stream)
            device.start(stream)
            while not sound.closed and (sound.wanted.wait(IDLE_SECONDS) or sound.voices()):
                if not sound.closed:
                    sound.wanted.clear()
            device.stop()


def mix(sound: "Sound", frames: int) -> NDArray[np.int16]:
    """The next stretch of all voices together."""
    total = np.zeros(frames)
    for voice in sound.voices():
        samples = _samples(voice.name)
        positions = voice.position + voice.pitch * np.arange(frames)
        voice.position += voice.pitch * frames
        if voice.looped:
            positions %= len(samples)
        elif voice.position >= len(samples):
            sound.remove(voice)
        total += voice.volume * np.interp(positions, _indices(len(samples)), samples, right=0)
    # A soft limit: a pile of clacks gets dense instead of crackling.
    limited: NDArray[np.int16] = (np.tanh(total) * 32_767).astype(np.int16)
    return limited


def _stream(sound: "Sound") -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield mix(sound, frames).tobytes()


@cache
def _samples(name: str) -> NDArray[np.float64]:
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        whole = np.frombuffer(file.readframes(file.getnframes()), dtype="<i2")
    return whole.astype(np.float64) / 32_768


@cache
def _indices(count: int) -> NDArray[np.float64]:
    return np.arange(count, dtype=np.float64)


@contextlib.contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA prints a page of complaints when there is no sound card."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
