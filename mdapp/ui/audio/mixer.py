"""Mixes the voices of a `Sound` into the audio device. Imported by the sound thread, off the launch path."""

import contextlib
import logging
import os
import sys
import threading
import time
import wave
from array import array
from collections.abc import Generator, Iterator
from functools import cache
from math import tanh

import miniaudio

from mdapp.ui.audio.voices import Voices
from mdapp.ui.resources import RESOURCES

RATE = 44_100
LOUDEST = 32_767
BUFFER_MS = 30
IDLE_SECONDS = 5  # after which the device is closed, so that a quiet table costs nothing
WATCH_SECONDS = 0.1
RETRY_SECONDS = 3  # with no device, between tries

_log = logging.getLogger(__name__)
_stderr_lock = threading.Lock()  # the music has a thread too


def serve(sound: Voices) -> None:
    """The device is opened afresh whenever it has stopped, as it does when headphones are plugged in."""
    has_complained = False
    while sound.wanted.wait() and not sound.closed.is_set():
        try:
            _play(sound)
        except miniaudio.MiniaudioError as error:
            if not has_complained:
                has_complained = True
                _log.info("Playing without sound for now: %s", error)
            sound.closed.wait(RETRY_SECONDS)
            sound.drop_voices()  # they would all come late, and at once


def _play(sound: Voices) -> None:
    with quiet_stderr():
        device = miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, buffersize_msec=BUFFER_MS)
    with device:
        stream = _stream(sound)
        next(stream)
        device.start(stream)
        last_heard = time.monotonic()
        while not sound.closed.wait(WATCH_SECONDS) and device.running:
            if sound.is_wanted():
                last_heard = time.monotonic()
            elif time.monotonic() - last_heard > IDLE_SECONDS:
                break


def mix(sound: Voices, frames: int) -> "array[int]":
    """The next stretch of all voices together. Plain Python is quick enough, and numpy is heavy to load."""
    total = [0.0] * frames
    for voice in sound.voices():
        samples, position, pitch, volume = _samples(voice.name), voice.position, voice.pitch, voice.volume
        length = len(samples) - 1
        for frame in range(frames):
            if position >= length:
                if not voice.looped:
                    sound.remove(voice)
                    break
                position -= length
            index = int(position)
            sample = samples[index]
            total[frame] += volume * (sample + (samples[index + 1] - sample) * (position - index))
            position += pitch
        voice.position = position
    # A soft limit: a pile of clacks gets dense instead of crackling.
    return array("h", [int(LOUDEST * tanh(level / LOUDEST)) for level in total])


def _stream(sound: Voices) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield mix(sound, frames).tobytes()


@cache
def _samples(name: str) -> "array[int]":
    """With the first once more at the end, where a loop comes round."""
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
    return samples + samples[:1]


@contextlib.contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA prints a page of complaints when there is no sound card."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    with _stderr_lock:
        kept = os.dup(2)
        try:
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
