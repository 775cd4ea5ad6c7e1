"""The audio device. SDL_mixer feeds it from a thread in C, so a busy window cannot make it stutter."""

from mdapp import system
from mdapp.ui.sdl import last_error, mix, sdl2

RATE, BUFFER_FRAMES = 44_100, 512
CHANNELS = 48  # sounds at once
_DEVICE_IDS = range(1, 17)  # all that SDL has, since SDL_mixer does not tell which is its own


def open_device() -> None:
    """Open the system's default device, looking afresh at which that is. Raises `OSError`."""
    with system.current.suppress_audio_driver_output():
        if mix.Mix_OpenAudioDevice(RATE, sdl2.AUDIO_S16SYS, 2, BUFFER_FRAMES, None, 0):
            error = last_error()
            close_device()
            raise error
    mix.Mix_AllocateChannels(CHANNELS)


def close_device() -> None:
    mix.Mix_CloseAudio()
    if sdl2.SDL_WasInit(sdl2.SDL_INIT_AUDIO):
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)


def is_device_playing() -> bool:
    """True while the audio device is open and has not been unplugged."""
    return any(sdl2.SDL_GetAudioDeviceStatus(number) == sdl2.SDL_AUDIO_PLAYING for number in _DEVICE_IDS)


def to_sdl_volume(volume: float) -> int:
    return round(volume * int(mix.MIX_MAX_VOLUME))
