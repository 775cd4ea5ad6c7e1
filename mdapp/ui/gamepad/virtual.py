"""A controller that exists only inside SDL, with which the tests and a packaged app try the real library."""

import ctypes

from mdapp.ui.gamepad.pad import Control, PadButtonChanged
from mdapp.ui.gamepad.sdl import AXIS_MAX, MOTOR_MAX, SdlGamepadDriver
from mdapp.ui.sdl import sdl2

MICROSOFT = 0x045E


class VirtualPad:
    """A simulated controller in a running SDL. Buttons and axes have SDL's names: `a`, `dpup`, `leftx`."""

    def __init__(
        self, vendor: int = MICROSOFT, product: int = 1, *, can_rumble: bool = True, axes: int = 6
    ) -> None:
        self.is_motor_broken = False
        self.motor_levels: list[float] = []  # every level that it has been set to
        self._rumble = sdl2.joystick.CFUNC_Rumble(self._record_rumble)
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=axes,
            nbuttons=sdl2.SDL_CONTROLLER_BUTTON_MAX,
            vendor_id=vendor,
            product_id=product,
            name=b"Virtual controller",
            **({"Rumble": self._rumble} if can_rumble else {}),
        )
        self.plug()

    def plug(self) -> None:
        index = sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._handle = sdl2.SDL_JoystickOpen(index)
        self.number: int = sdl2.SDL_JoystickInstanceID(self._handle)

    def unplug(self) -> None:
        numbers = list(map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks())))
        sdl2.SDL_JoystickClose(self._handle)
        sdl2.SDL_JoystickDetachVirtual(numbers.index(self.number))

    def set_button(self, name: str, is_down: bool) -> None:
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self._handle, button, is_down)

    def set_axis(self, name: str, value: float) -> None:
        """Move an axis: a stick from -1 to 1, or a trigger from 0 to 1."""
        axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
        reading = 2 * value - 1 if name.endswith("trigger") else value
        sdl2.SDL_JoystickSetVirtualAxis(self._handle, axis, round(AXIS_MAX * reading))

    def _record_rumble(self, _: object, low: int, _high: int) -> int:
        if self.is_motor_broken:
            return -1
        self.motor_levels.append(round(low / MOTOR_MAX, 2))
        return 0


def self_test() -> bool:
    """Check SDL with a virtual controller. True if a press comes in and a rumble goes out."""
    sdl = SdlGamepadDriver()
    virtual = VirtualPad()
    [pad] = {event.pad for event in sdl.poll() if event.pad.number == virtual.number}
    virtual.set_button("a", True)
    is_pressed = PadButtonChanged(pad, Control.CONFIRM, True) in list(sdl.poll())
    sdl.rumble(pad, 1)
    sdl.close()
    return is_pressed and 1 in virtual.motor_levels
