"""SDL, which reads the controllers and plays the sound. Importing it is slow, and may fail."""

import warnings

with warnings.catch_warnings(action="ignore"):  # it warns of using the very library that it is meant to
    import sdl2 as sdl2
    import sdl2.sdlmixer

mix = sdl2.sdlmixer

_HINTS = (
    b"SDL_NO_SIGNAL_HANDLERS",
    b"SDL_JOYSTICK_THREAD",  # Windows needs it
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS",  # SDL has no window, so to it every press is in the background
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE",  # without these two, Sony's controllers never rumble over Bluetooth
    b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE",
)


def last_error() -> OSError:
    """Return the reason why the last SDL call on this thread failed."""
    return OSError(sdl2.SDL_GetError().decode(errors="replace"))


for _hint in _HINTS:
    sdl2.SDL_SetHint(_hint, b"1")
sdl2.SDL_SetHint(b"SDL_APP_NAME", b"Magic Dance")  # for the system's volume control
# Sound and controllers both need this part, and would race to start it from their two threads.
sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_EVENTS)
