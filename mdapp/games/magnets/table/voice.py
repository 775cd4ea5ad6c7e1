"""What the voice says in Magnetic Chess. Its listeners see the table, so it tells only of trouble."""

from collections.abc import Callable

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.events import CandleOut, PickedUp, Placed, StringPulled
from mdapp.games.magnets.table import words
from mdapp.ui.gamepad.spoken_names import ButtonNames
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.cues import Cue


def spoken_text(event: Event, name: Callable[[int], str], *, is_repeat: bool) -> str:
    match event:
        case Placed() if is_repeat:
            return translate("Magnets", "{name} places a magnet.").format(name=name(event.seat))
        case Placed() | StringPulled():
            return ""
        case PickedUp() if event.count and not event.spared:
            #: The count is of magnets.
            clump = phrase("MagnetVoice", "Clack! {name} picks up %n.")
            return tr_phrase(clump.fill(event.count, name=name(event.seat)))
        case CandleOut() if event.candles:
            return tr_phrase(phrase("MagnetVoice", "Clack! %n candles left.").fill(event.candles))
    return words.narrate(event, name)


def place_cue(name: str, buttons: ButtonNames | None, *, must_carry: bool) -> Cue:
    how = translate("MagnetVoice", "Press inside the string, far from other magnets.")
    if buttons:
        how = translate("MagnetVoice", "Move your magnet with the stick. Press {button} to place it.")
        how = how.format(button=buttons.select)
    elif must_carry:
        how = translate("MagnetVoice", "Drag your magnet inside the string, and let go.")
    return Cue(how, translate("MagnetVoice", "Your turn, {name}.").format(name=name))
