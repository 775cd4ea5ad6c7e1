"""Streams music to a device of its own, whose volume does the fading. Imported by the music's thread."""

import logging
import time
from array import array
from collections.abc import Generator, Sequence

import miniaudio

from mdapp.ui.audio.mixer import RATE, quiet_stderr
from mdapp.ui.audio.programme import Programme
from mdapp.ui.resources import RESOURCES

CHANNELS = 2
PERIOD_MS, PERIODS = 80, 8  # opening a table can hold the interpreter for a good part of a second
STEP_SECONDS, FADE_SECONDS, WATCH_SECONDS = 0.04, 0.6, 1
RETRY_SECONDS = 10  # with no device

Stream = Generator["array[int]", int, None]

_log = logging.getLogger(__name__)


def stream(piece: str, *, looped: bool) -> Stream:
    """Send it a number of frames. A loop comes round without a gap."""
    data = (RESOURCES / "music" / f"{piece}.ogg").read_bytes()
    decoder, samples = miniaudio.stream_memory(data, nchannels=CHANNELS, sample_rate=RATE), array("h")
    while True:
        frames, samples = (yield samples), array("h")
        while missing := frames - len(samples) // CHANNELS:
            try:
                samples += decoder.send(missing)
            except StopIteration:
                if not looped:
                    return
                decoder = miniaudio.stream_memory(data, nchannels=CHANNELS, sample_rate=RATE)


class Jukebox:
    def __init__(self, programme: Programme, backends: Sequence[miniaudio.Backend] = ()) -> None:
        self._programme, self._backends = programme, list(backends)
        self.piece, self.level = "", 0.0
        self._stream: Stream | None = None  # kept through a silence, to go on where it was

    def serve(self) -> None:
        """In silence the device is closed. It is opened afresh if it stops, as for headphones."""
        programme, has_complained = self._programme, False
        while not programme.is_closed:
            programme.changed.clear()
            if not (programme.piece and programme.volume):
                programme.changed.wait()
                continue
            try:
                self._play(programme.piece)
            except miniaudio.MiniaudioError as error:
                if not has_complained:
                    _log.info("Playing without music for now: %s", error)
                has_complained = True
                programme.changed.wait(RETRY_SECONDS)

    def _play(self, piece: str) -> None:
        programme = self._programme
        is_once = piece == programme.once
        with quiet_stderr():
            device = miniaudio.PlaybackDevice(
                nchannels=CHANNELS,
                sample_rate=RATE,
                buffersize_msec=PERIOD_MS,
                callback_periods=PERIODS,
                backends=self._backends,
            )
        with device:
            if piece != self.piece or self._stream is None or is_once:
                self.piece, self._stream = piece, stream(piece, looped=not is_once)
                next(self._stream)
            self.level = programme.volume if is_once else 0
            device.set_master_volume(self.level)
            device.start(self._stream)
            while device.running and not programme.is_closed and self._fade(device):
                pass
        if programme.once == piece:
            programme.once = ""

    def _fade(self, device: miniaudio.PlaybackDevice) -> bool:
        """One step toward the level that is wanted. False once it has died away."""
        programme = self._programme
        programme.changed.clear()
        wanted = programme.volume if programme.piece == self.piece else 0
        if self.level == wanted:
            programme.changed.wait(WATCH_SECONDS if wanted else 0)
            return wanted > 0
        step = max(self.level, wanted, 0.2) * 2 * STEP_SECONDS / FADE_SECONDS
        self.level = (
            min(wanted, self.level + step / 2) if wanted > self.level else max(wanted, self.level - step)
        )
        device.set_master_volume(self.level)
        time.sleep(STEP_SECONDS)
        return True
