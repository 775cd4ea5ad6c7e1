"""What the voice calls a controller's buttons."""

from dataclasses import dataclass

from mdapp.storage.settings import Settings
from mdapp.ui.gamepad.bindings import button_label
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.cues import Cue


@dataclass(frozen=True)
class ButtonNames:
    select: str
    back: str
    special: str  # for a guess or a peek


def button_names(pad: Pad | None, settings: Settings) -> ButtonNames | None:
    """Return the names of this controller's main buttons, or `None` if no controller is in use."""
    controls = Control.CONFIRM, Control.BACK, Control.NORTH
    return ButtonNames(*(spoken_button_name(each, pad, settings) for each in controls)) if pad else None


def how_to_continue(buttons: ButtonNames | None) -> str:
    if buttons:
        #: Only spoken. The blank is a controller's button, such as "A" or "the top button".
        return translate("Gamepad", "Press {button}.").format(button=buttons.select)
    return translate("Speech", "Press the orange button.")


def continue_cue(sentence: str, buttons: ButtonNames | None) -> Cue:
    """Return the cue for a prompt that only waits for its main button."""
    return Cue(join_sentences(sentence, how_to_continue(buttons)), sentence)


def spoken_button_name(control: Control, pad: Pad, settings: Settings) -> str:
    """Return a button's name after any swap, to go into a sentence such as "Press {button}"."""
    label = button_label(control, pad, settings)
    return {
        #: A PlayStation button. It follows "Press".
        "cross": translate("Gamepad", "cross"),
        #: A PlayStation button. It follows "Press".
        "circle": translate("Gamepad", "circle"),
        #: A PlayStation button. It follows "Press".
        "square": translate("Gamepad", "square"),
        #: A PlayStation button. It follows "Press".
        "triangle": translate("Gamepad", "triangle"),
        "south": translate("Gamepad", "the bottom button"),
        "east": translate("Gamepad", "the right button"),
        "west": translate("Gamepad", "the left button"),
        "north": translate("Gamepad", "the top button"),
    }.get(label, label)
