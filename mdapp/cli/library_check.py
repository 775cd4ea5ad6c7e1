"""`mdapp --try-libraries`, with which a build shows that its native libraries load and work."""

import os

from mdapp import system
from mdapp.ui.audio import device
from mdapp.ui.audio.channels import Channels
from mdapp.ui.audio.music import MusicPlayer
from mdapp.ui.audio.requests import AudioRequests
from mdapp.ui.audio.takes import takes_of
from mdapp.ui.gamepad.virtual import self_test
from mdapp.ui.sdl import mix
from mdapp.ui.speech.engine import has_backend


def check_libraries() -> str:
    with system.current.inhibit_screen_saver():
        system.current.run_voice_loop(0)
    return f"controller {self_test()}, speech {has_backend(system.current)}, sound {_can_play_sound()}"


def _can_play_sound() -> bool:
    """True if an effect and the music play, into a device that needs no sound card."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    device.open_device()
    try:
        audio = AudioRequests()
        audio.music, audio.music_volume = "home", 1
        MusicPlayer(audio).advance(0)
        Channels().play(takes_of("win")[0], 1, 1, 0)
        return bool(mix.Mix_PlayingMusic() and mix.Mix_Playing(-1))
    finally:
        device.close_device()
