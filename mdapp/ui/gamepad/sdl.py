"""SDL, as reports of controllers. Importing it is slow, and fails where SDL cannot be loaded."""

import warnings
from collections.abc import Iterator

from mdapp.ui.gamepad.pad import Control, Make, Moved, Pad, Plugged, RanFlat, Report, Switched, Unplugged

with warnings.catch_warnings(action="ignore"):  # it warns of using the very library that it is meant to
    import sdl2 as sdl2
AXIS_END, MOTOR_END = 32767, 65535
RUMBLE_MS = 1000  # a safeguard: every rumble is ended or renewed before that

# Windows needs the thread. SDL has no window, so to it every press is in the background.
_HINTS = (b"SDL_JOYSTICK_THREAD", b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"SDL_NO_SIGNAL_HANDLERS")
_CONTROLS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: Control.CONFIRM,
    sdl2.SDL_CONTROLLER_BUTTON_B: Control.BACK,
    sdl2.SDL_CONTROLLER_BUTTON_X: Control.WEST,
    sdl2.SDL_CONTROLLER_BUTTON_Y: Control.NORTH,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: Control.PREVIOUS,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: Control.NEXT,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: Control.SELECT,
    sdl2.SDL_CONTROLLER_BUTTON_START: Control.START,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Control.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Control.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Control.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Control.RIGHT,
}
_MAKES = {0x054C: Make.PLAYSTATION, 0x057E: Make.NINTENDO}  # by USB vendor


class Sdl:
    """For the main thread alone. Raises `OSError`."""

    def __init__(self) -> None:
        for hint in _HINTS:
            sdl2.SDL_SetHint(hint, b"1")
        if not sdl2.SDL_WasInit(sdl2.SDL_INIT_GAMECONTROLLER) and sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(sdl2.SDL_GetError().decode(errors="replace"))
        self._event = sdl2.SDL_Event()
        self._open: dict[int, tuple[Pad, object]] = {}

    def poll(self) -> Iterator[Report]:
        event = self._event
        while sdl2.SDL_PollEvent(event):
            if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
                yield from self._plug(event.cdevice.which)
            elif event.cdevice.which in self._open:  # every event of a controller has this field
                yield from self._interpret(*self._open[event.cdevice.which])

    def rumble(self, pad: Pad, level: float) -> None:
        if pad.number in self._open:
            motor = round(MOTOR_END * level)
            sdl2.SDL_GameControllerRumble(self._open[pad.number][1], motor, motor, RUMBLE_MS)

    def close(self) -> None:
        """SDL itself ends with the process: `SDL_Quit` can crash under Wine."""
        while self._open:
            sdl2.SDL_GameControllerClose(self._open.popitem()[1][1])

    def _plug(self, index: int) -> Iterator[Report]:
        number = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        if number not in self._open and (handle := sdl2.SDL_GameControllerOpen(index)):
            model = bytes(sdl2.SDL_JoystickGetDeviceGUID(index).data)
            pad = Pad(
                number,
                (model + (sdl2.SDL_GameControllerGetSerial(handle) or b"")).hex(),
                _MAKES.get(sdl2.SDL_GameControllerGetVendor(handle), Make.XBOX),
                bool(sdl2.SDL_GameControllerHasRumble(handle)),
            )
            self._open[number] = pad, handle
            yield Plugged(pad)

    def _interpret(self, pad: Pad, handle: object) -> Iterator[Report]:
        event = self._event
        match event.type:
            case sdl2.SDL_CONTROLLERDEVICEREMOVED:
                del self._open[pad.number]
                sdl2.SDL_GameControllerClose(handle)
                yield Unplugged(pad)
            case sdl2.SDL_JOYBATTERYUPDATED if event.jbattery.level == sdl2.SDL_JOYSTICK_POWER_EMPTY:
                yield RanFlat(pad)
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                if control := _CONTROLS.get(event.cbutton.button):
                    yield Switched(pad, control, event.type == sdl2.SDL_CONTROLLERBUTTONDOWN)
            case sdl2.SDL_CONTROLLERAXISMOTION:
                axes = range(sdl2.SDL_CONTROLLER_AXIS_MAX)
                a, b, c, d, *triggers = (sdl2.SDL_GameControllerGetAxis(handle, n) / AXIS_END for n in axes)
                yield Moved(pad, complex(a, b), complex(c, d), max(triggers))
