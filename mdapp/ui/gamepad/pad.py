"""A game controller, the controls that every brand has, and the events that it reports."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Control(Enum):
    """A controller's button or stick, named for what it does after any swap, or else for its place."""

    CONFIRM = auto()
    BACK = auto()
    WEST = auto()
    NORTH = auto()
    PREVIOUS = auto()  # the left shoulder
    NEXT = auto()
    SELECT = auto()
    START = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    MAIN_STICK = auto()
    OTHER_STICK = auto()
    TRIGGER = auto()  # either
    STICK_CLICK = auto()  # either


DIRECTIONS = {Control.UP: -1j, Control.DOWN: 1j, Control.LEFT: -1 + 0j, Control.RIGHT: 1 + 0j}


class PadBrand(Enum):
    XBOX = auto()  # and all that copy its labels
    PLAYSTATION = auto()
    NINTENDO = auto()
    JOY_CON = auto()  # a lone one, held sideways


@dataclass(eq=False)
class Pad:
    """One connected controller. A stick is within the unit circle, with y downward, and 0 near its centre."""

    number: int  # SDL's, which is new each time it is plugged in
    identity: str  # lasts, but two of one model may share it
    make: PadBrand
    can_rumble: bool
    missing_controls: set[Control] = field(default_factory=set)  # of the second stick and the trigger
    main_stick: complex = 0j
    other_stick: complex = 0j
    trigger: float = 0
    held: set[Control] = field(default_factory=set)

    @property
    def has_two_sticks(self) -> bool:
        return Control.OTHER_STICK not in self.missing_controls


@dataclass(frozen=True)
class PadConnected:
    pad: Pad


@dataclass(frozen=True)
class PadDisconnected:
    pad: Pad


@dataclass(frozen=True)
class PadBatteryEmpty:
    pad: Pad


@dataclass(frozen=True)
class PadButtonChanged:
    pad: Pad
    control: Control
    is_down: bool


@dataclass(frozen=True)
class PadAxesMoved:
    pad: Pad
    left: complex
    right: complex
    trigger: float


PadEvent = PadConnected | PadDisconnected | PadBatteryEmpty | PadButtonChanged | PadAxesMoved
