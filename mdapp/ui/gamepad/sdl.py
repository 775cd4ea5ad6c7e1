"""Reads controllers through SDL."""

from collections.abc import Iterator

from mdapp.ui.gamepad.pad import (
    Control,
    Pad,
    PadAxesMoved,
    PadBatteryEmpty,
    PadBrand,
    PadButtonChanged,
    PadConnected,
    PadDisconnected,
    PadEvent,
)
from mdapp.ui.sdl import last_error, sdl2

AXIS_MAX, MOTOR_MAX = 32767, 65535
RUMBLE_MS = 1000  # a safeguard: every rumble is ended or renewed before that

_CONTROLS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: Control.CONFIRM,
    sdl2.SDL_CONTROLLER_BUTTON_B: Control.BACK,
    sdl2.SDL_CONTROLLER_BUTTON_X: Control.WEST,
    sdl2.SDL_CONTROLLER_BUTTON_Y: Control.NORTH,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: Control.PREVIOUS,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: Control.NEXT,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: Control.SELECT,
    sdl2.SDL_CONTROLLER_BUTTON_START: Control.START,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSTICK: Control.STICK_CLICK,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSTICK: Control.STICK_CLICK,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Control.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Control.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Control.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Control.RIGHT,
}
_BRANDS = {
    sdl2.SDL_CONTROLLER_TYPE_PS3: PadBrand.PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_PS4: PadBrand.PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_PS5: PadBrand.PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: PadBrand.NINTENDO,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: PadBrand.NINTENDO,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: PadBrand.JOY_CON,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: PadBrand.JOY_CON,
}
# SDL reports a lone Joy-Con's ZL or ZR as one of these buttons.
_JOY_CON_TRIGGERS = (sdl2.SDL_CONTROLLER_BUTTON_PADDLE3, sdl2.SDL_CONTROLLER_BUTTON_PADDLE4)
_AXES = {
    Control.OTHER_STICK: sdl2.SDL_CONTROLLER_AXIS_RIGHTX,
    Control.TRIGGER: sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
}


class SdlGamepadDriver:
    """Reads controllers and runs their motors through SDL, on the main thread only. Raises `OSError`."""

    def __init__(self) -> None:
        if not sdl2.SDL_WasInit(sdl2.SDL_INIT_GAMECONTROLLER) and sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER):
            raise last_error()
        self._event = sdl2.SDL_Event()
        self._open: dict[int, tuple[Pad, object]] = {}

    def poll(self) -> Iterator[PadEvent]:
        event = self._event
        while sdl2.SDL_PollEvent(event):
            if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
                yield from self._open_controller(event.cdevice.which)
            elif event.cdevice.which in self._open:  # every event of a controller has this field
                yield from self._translate_event(*self._open[event.cdevice.which])

    def rumble(self, pad: Pad, level: float) -> bool:
        """Set the motor's level. False if that fails, as an Xbox pad's does on Windows until pressed."""
        motor = round(MOTOR_MAX * level)
        return pad.number in self._open and not sdl2.SDL_GameControllerRumble(
            self._open[pad.number][1], motor, motor, RUMBLE_MS
        )

    def close(self) -> None:
        """Close the controllers. SDL itself ends with the process, as `SDL_Quit` can crash under Wine."""
        while self._open:
            sdl2.SDL_GameControllerClose(self._open.popitem()[1][1])

    def _open_controller(self, index: int) -> Iterator[PadEvent]:
        number = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        if number not in self._open and (handle := sdl2.SDL_GameControllerOpen(index)):
            model = bytes(sdl2.SDL_JoystickGetDeviceGUID(index).data)
            identity = (model + (sdl2.SDL_GameControllerGetSerial(handle) or b"")).hex()
            brand = _BRANDS.get(sdl2.SDL_GameControllerGetType(handle), PadBrand.XBOX)
            missing = {each for each in _AXES if not sdl2.SDL_GameControllerHasAxis(handle, _AXES[each])}
            pad = Pad(number, identity, brand, bool(sdl2.SDL_GameControllerHasRumble(handle)), missing)
            self._open[number] = pad, handle
            yield PadConnected(pad)

    def _translate_event(self, pad: Pad, handle: object) -> Iterator[PadEvent]:
        event = self._event
        match event.type:
            case sdl2.SDL_CONTROLLERDEVICEREMOVED:
                del self._open[pad.number]
                sdl2.SDL_GameControllerClose(handle)
                yield PadDisconnected(pad)
            case sdl2.SDL_JOYBATTERYUPDATED if event.jbattery.level == sdl2.SDL_JOYSTICK_POWER_EMPTY:
                yield PadBatteryEmpty(pad)
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                if control := _control_for_button(pad, event.cbutton.button):
                    yield PadButtonChanged(pad, control, event.type == sdl2.SDL_CONTROLLERBUTTONDOWN)
            case sdl2.SDL_CONTROLLERAXISMOTION:
                axes = range(sdl2.SDL_CONTROLLER_AXIS_MAX)
                a, b, c, d, *triggers = (sdl2.SDL_GameControllerGetAxis(handle, n) / AXIS_MAX for n in axes)
                yield PadAxesMoved(pad, complex(a, b), complex(c, d), max(triggers))


def _control_for_button(pad: Pad, button: int) -> Control | None:
    if pad.make is PadBrand.JOY_CON and button in _JOY_CON_TRIGGERS:
        return Control.SELECT  # for which it has no button
    return _CONTROLS.get(button)
