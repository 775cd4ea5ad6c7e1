"""`mdapp --try-libraries`, with which a build shows that its native libraries load and work."""

import os

from mdapp import system
from mdapp.ui.audio import device
from mdapp.ui.audio.effects import play_effect
from mdapp.ui.audio.music import MusicPlayer
from mdapp.ui.audio.playlist import Playlist, Tone
from mdapp.ui.gamepad.virtual import try_out
from mdapp.ui.sdl import mix
from mdapp.ui.speech.engine import has_backend


def report() -> str:
    with system.current.user_activity():
        system.current.run_voice_loop(0)
    return f"controller {try_out()}, speech {has_backend(system.current)}, sound {_plays_sound()}"


def _plays_sound() -> bool:
    """True if an effect and the music play, into a device that needs no sound card."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    device.open_device()
    try:
        playlist = Playlist()
        playlist.piece, playlist.music_volume = "home", 1
        MusicPlayer(playlist).advance(0)
        play_effect(Tone("win", 1, 1))
        return bool(mix.Mix_PlayingMusic() and mix.Mix_Playing(-1))
    finally:
        device.close_device()
