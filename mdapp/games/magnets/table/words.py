"""Magnetic Chess in sentences, for the prompt and for those who cannot see the table."""

import math
from collections.abc import Callable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.events import (
    CandleOut,
    GameTimeExpired,
    Passed,
    PickedUp,
    Placed,
    PlayOff,
    StringPulled,
)
from mdapp.games.magnets.rules.setup import GIANT
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import team
from mdapp.games.magnets.table.cause import LossCause, LossTrigger
from mdapp.physics.magnet import Magnet
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import join_list, tr_phrase, translate


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case StringPulled():
            words = translate("Magnets", "{name} drags the string into a new shape.")
            return words.format(name=name(event.seat))
        case Placed(held=True):
            return translate("Magnets", "{name} moves a magnet too close to another magnet.").format(
                name=name(event.seat)
            )
        case Placed():
            words = translate("Magnets", "{name} places a magnet.")
            return join_sentences(words.format(name=name(event.seat)), position_text(event.at))
        case CandleOut(candles=0):
            return team.candles_text(0)
        case CandleOut():
            left = phrase("Magnets", "A candle goes out. You have %n candles left.")
            return tr_phrase(left.fill(event.candles))
        case PickedUp(count=0):
            words = translate("Magnets", "Lucky clover! {name} picks up nothing.")
            return words.format(name=name(event.seat))
        case PickedUp(spared=spared) if spared:
            words = translate("Magnets", "Lucky clover! {name} picks up just one magnet.")
            return words.format(name=name(event.seat))
        case PickedUp():
            counted = phrase("Magnets", "{name} picks up %n magnets.")
            return tr_phrase(counted.fill(event.count, name=name(event.seat)))
        case Passed():
            return translate("Magnets", "{name} runs out of time.").format(name=name(event.seat))
        case GameTimeExpired():
            return translate("Magnets", "Time's up!")
        case PlayOff():
            words = translate("Magnets", "It's a tie! {names} get one more magnet each.")
            return words.format(names=join_list(map(name, event.seats)))
    return ""


def position_text(magnet: Magnet) -> str:
    """Say where something is, to a screen reader. Only those who cannot see the table get millimetres."""
    distance = math.hypot(magnet.x, magnet.y)
    if distance < 3:
        return translate("Magnets", "That's in the middle.")
    words = translate("Magnets", "That's {distance} mm from the middle, towards {hour} o'clock.")
    way = math.degrees(math.atan2(magnet.y, magnet.x))
    return words.format(distance=round(distance), hour=_clock_hour(way))


def describe_magnet(magnet: Magnet) -> str:
    heading = translate("Magnets", "Its red end points to {hour} o'clock.")
    heading = heading.format(hour=_clock_hour(magnet.heading))
    return join_sentences(size_name(magnet.size), position_text(magnet), heading)


def describe_hand(held: Magnet, table: Sequence[Magnet]) -> str:
    """Say how far off the nearest magnet is, which matters most, and where the held one is."""
    if not table:
        return describe_magnet(held)
    nearest = min(table, key=held.distance)
    way = math.degrees(math.atan2(nearest.y - held.y, nearest.x - held.x))
    words = translate("Magnets", "The nearest magnet is {distance} mm away, towards {hour} o'clock.")
    words = words.format(distance=round(held.distance(nearest)), hour=_clock_hour(way))
    return join_sentences(words, describe_magnet(held))


def describe_loss(trigger: LossTrigger) -> str:
    """Say why magnets were lost."""
    if trigger is LossTrigger.TOUCHED:
        return translate("Magnets", "Clack! The magnet landed on another one.")
    if trigger is LossTrigger.LEAPT:
        return translate("Magnets", "Too close! A magnet jumped up.")
    if trigger is LossTrigger.PUSHED_OUT:
        return translate("Magnets", "A magnet was pushed over the string.")
    return translate("Magnets", "Clack! The magnets snapped together.")


def describe_loss_with_position(why: LossCause) -> str:
    first = translate("Magnets", "One magnet set off all the others.")
    return join_sentences(describe_loss(why.trigger), first, position_text(why.tracks[0][0]))


def tips(view: View, *, by_controller: bool) -> str:
    aim = translate("Magnets", "Be the first to place all your magnets. If you make a clump, you pick it up!")
    if view.options.together:
        aim = translate("Magnets", "Fit the whole pile inside the string. Each clump puts out a candle.")
        aim += "\n" + translate("Magnets", "Start near the string, and leave room for the other magnets.")
    elif view.options.solo:
        aim = translate("Magnets", "Place as many magnets as you can without a clump.")
    elif view.options.seconds:
        aim = translate("Magnets", "Have the fewest magnets when time's up.")
    poles = translate("Magnets", "Red pulls blue. Ends of the same colour push apart.")
    if not by_controller:
        turning = translate(
            "Magnets",
            "Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.",
        )
        poles = f"{poles}\n{turning}"
    return "\n\n".join([aim, poles, translate("Magnets", "A magnet that rattles is about to move.")])


def key_help() -> Sequence[tuple[str, str]]:
    return [
        #: The arrow keys.
        (translate("Keys", "Arrows"), translate("Keys", "Move the magnet (hold Shift to go slowly)")),
        (translate("Keys", "Q (or A) and E"), translate("Keys", "Rotate the magnet")),
        ("F", translate("Keys", "Flip the magnet")),
        (translate("Keys", "Space"), translate("Keys", "Hold to lower the magnet, and let go to place it")),
        #: The key.
        (translate("Keys", "Enter"), translate("Keys", "Place the magnet straight away")),
        (translate("Keys", "Escape"), translate("Keys", "Lift the magnet again")),
        ("S", translate("Keys", "Pick a different size of magnet")),
        ("C", translate("Keys", "Switch between the string and the magnet")),
        ("W", translate("Keys", "Hear where the magnet is (screen readers)")),
    ]


def size_name(size: float) -> str:
    if size == 1:
        #: A size.
        return translate("Magnets", "Standard magnet")
    if size == GIANT:
        #: A size.
        return translate("Magnets", "Giant magnet")
    #: A size.
    small = translate("Magnets", "Small magnet")
    #: A size.
    return translate("Magnets", "Large magnet") if size > 1 else small


def _clock_hour(heading: float) -> int:
    return (round(heading % 360 / 30) + 2) % 12 + 1


def size_button_text(held: float, sizes: Sequence[float]) -> str:
    """Return the words on the button that swaps the magnet in hand for another size."""
    if GIANT not in sizes:
        return size_name(held)
    return translate("Magnets", "Use a small one") if held == GIANT else translate("Magnets", "Use the giant")
