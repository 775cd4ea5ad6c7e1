"""What the voice calls a controller's buttons."""

from mdapp.storage.settings import Settings
from mdapp.ui.gamepad.bindings import button_label
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.i18n.text import translate


def spoken_button_name(control: Control, pad: Pad, settings: Settings) -> str:
    """Return a button's name after any swap, to go into a sentence such as "Press {button}"."""
    label = button_label(control, pad, settings)
    return {
        #: This and the next three are the shapes on a PlayStation controller. They follow "Press".
        "cross": translate("Gamepad", "cross"),
        "circle": translate("Gamepad", "circle"),
        "square": translate("Gamepad", "square"),
        "triangle": translate("Gamepad", "triangle"),
        "south": translate("Gamepad", "the bottom button"),
        "east": translate("Gamepad", "the right button"),
        "west": translate("Gamepad", "the left button"),
        "north": translate("Gamepad", "the top button"),
        "+": translate("Gamepad", "plus"),
        "\N{MINUS SIGN}": translate("Gamepad", "minus"),
        "+/\N{MINUS SIGN}": translate("Gamepad", "plus or minus"),
        "ZL/ZR": translate("Gamepad", "ZL or ZR"),
        "stick": translate("Gamepad", "the stick"),
        "LS": translate("Gamepad", "the left stick"),
        "RS": translate("Gamepad", "the right stick"),
    }.get(label, label)
