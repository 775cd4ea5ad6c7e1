"""The mixer's thread, which alone touches the device. That is open only while there is something to play."""

import logging
import time

from mdapp.ui.audio import device
from mdapp.ui.audio.channels import Channels
from mdapp.ui.audio.hums import HumPlayer
from mdapp.ui.audio.music import MusicPlayer
from mdapp.ui.audio.requests import AudioRequests
from mdapp.ui.audio.takes import TakePicker

IDLE_SECONDS = 5  # after which the device is closed; longer than any effect
RETRY_SECONDS = 3  # between two tries at opening it
STEP_SECONDS, WATCH_SECONDS = 0.02, 0.5  # between updates: while something fades or hums, and otherwise


class Mixer:
    """The audio thread's loop, which plays whatever the window has requested."""

    def __init__(self, requests: AudioRequests) -> None:
        self._requests, self._music = requests, MusicPlayer(requests)
        self._channels, self._takes = Channels(), TakePicker()
        self._needed_until = self._retry_at = 0.0
        self._has_complained = False

    def run(self) -> None:
        while not self._requests.is_closed:
            if not self._is_device_needed():
                self._wait_for_request(None)
            elif time.monotonic() < self._retry_at:
                self._requests.effects.clear()  # they would all come late, and at once
                self._wait_for_request(self._retry_at - time.monotonic())
            elif self._try_open_device():
                try:
                    self._play_until_idle()
                finally:
                    self._music.stop()
                    self._channels.stop()
                    device.close_device()

    def _play_until_idle(self) -> None:
        """Play until there has been silence for a while, or the device is unplugged."""
        requests, hums, seconds = self._requests, HumPlayer(self._channels), 0.0
        while not requests.is_closed and self._is_device_needed() and device.is_device_playing():
            started = time.monotonic()
            while requests.effects:
                name, volume, pitch, pan = requests.effects.popleft()
                self._channels.play(
                    self._takes.next_take(name), volume, self._takes.vary_pitch(name, pitch), pan
                )
            self._channels.free_finished()
            is_busy = hums.update(requests.hums.copy()) | self._music.advance(seconds)
            self._wait_for_request(STEP_SECONDS if is_busy else WATCH_SECONDS)
            seconds = min(time.monotonic() - started, STEP_SECONDS)

    def _is_device_needed(self) -> bool:
        if self._requests.effects or self._requests.hums or self._requests.music_volume:
            self._needed_until = time.monotonic() + IDLE_SECONDS
        return time.monotonic() < self._needed_until

    def _try_open_device(self) -> bool:
        self._retry_at = time.monotonic() + RETRY_SECONDS  # also for a device that opens and stops at once
        try:
            device.open_device()
        except OSError as error:
            if not self._has_complained:
                logging.getLogger(__name__).info("Playing without sound for now: %s", error)
            self._has_complained = True
            return False
        return True

    def _wait_for_request(self, seconds: float | None) -> None:
        self._requests.changed.wait(seconds)
        self._requests.changed.clear()
