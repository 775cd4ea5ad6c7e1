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
from mdapp.ui.i18n.text import join_list, tr_phrase, translate


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case StringPulled():
            words = translate("Magnets", "{name} pulls the string into a new shape.")
            return words.format(name=name(event.seat))
        case Placed(held=True):
            return translate("Magnets", "{name} came too close.").format(name=name(event.seat))
        case Placed():
            words = translate("Magnets", "{name} lays a stone {place}.")
            return words.format(name=name(event.seat), place=position_text(event.at))
        case CandleOut(candles=0):
            return team.candles_text(0)
        case CandleOut():
            left = phrase("Magnets", "A candle goes out. You have %n candles left.")
            return tr_phrase(left.fill(event.candles))
        case PickedUp(count=0):
            words = translate("Magnets", "Lucky clover! {name} picks up nothing.")
            return words.format(name=name(event.seat))
        case PickedUp(spared=spared) if spared:
            words = translate("Magnets", "Lucky clover! {name} picks up just one.")
            return words.format(name=name(event.seat))
        case PickedUp():
            counted = phrase("Magnets", "{name} picks up %n stones.")
            return tr_phrase(counted.fill(event.count, name=name(event.seat)))
        case Passed():
            return translate("Magnets", "{name} took too long.").format(name=name(event.seat))
        case GameTimeExpired():
            return translate("Magnets", "Time is up!")
        case PlayOff():
            words = translate("Magnets", "{names} are level, and play on with one more stone each.")
            return words.format(names=join_list(map(name, event.seats)))
    return ""


def position_text(magnet: Magnet) -> str:
    distance = math.hypot(magnet.x, magnet.y)
    if distance < 3:
        return translate("Magnets", "in the middle")
    words = translate("Magnets", "{distance} mm from the middle, toward {hour} o'clock")
    way = math.degrees(math.atan2(magnet.y, magnet.x))
    return words.format(distance=round(distance), hour=_clock_hour(way))


def describe_magnet(magnet: Magnet) -> str:
    words = translate("Magnets", "{stone} {place}, with its north at {hour} o'clock.")
    hour = _clock_hour(magnet.heading)
    return words.format(stone=size_name(magnet.size), place=position_text(magnet), hour=hour)


def describe_hand(held: Magnet, table: Sequence[Magnet]) -> str:
    """Say how far off the nearest magnet is, which matters most, and where the held one is."""
    if not table:
        return describe_magnet(held)
    nearest = min(table, key=held.distance)
    way = math.degrees(math.atan2(nearest.y - held.y, nearest.x - held.x))
    words = translate("Magnets", "The nearest stone is {distance} mm away, toward {hour} o'clock.")
    words = words.format(distance=round(held.distance(nearest)), hour=_clock_hour(way))
    return f"{words} {describe_magnet(held)}"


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
    first = translate("Magnets", "The first magnet to move was {place}.")
    return f"{first.format(place=position_text(why.tracks[0][0]))} {describe_loss(why.trigger)}"


def tips(view: View, *, by_controller: bool) -> str:
    aim = translate("Magnets", "Get rid of your stones. Those that clump come back to you!")
    if view.options.together:
        aim = translate("Magnets", "Fit the whole pile inside the string. Each clump puts out a candle.")
        aim += "\n" + translate("Magnets", "Start at the edge, and leave room for the rest.")
    elif view.options.solo:
        aim = translate("Magnets", "Lay all you can before the first clump.")
    elif view.options.seconds:
        aim = translate("Magnets", "Hold the fewest stones at the bell.")
    poles = translate("Magnets", "Red pulls blue, and like colours push.")
    if not by_controller:
        turning = translate(
            "Magnets", "Flip your magnet with a right click or F. Rotate it with the wheel, or Q and E."
        )
        poles = f"{poles}\n{turning}"
    return "\n\n".join([aim, poles, translate("Magnets", "A stone that rattles is about to move.")])


def key_help() -> Sequence[tuple[str, str]]:
    return [
        (translate("Keys", "Arrows"), translate("Keys", "Carry the stone; with Shift, finely")),
        (translate("Keys", "Q or A, and E"), translate("Keys", "Turn the stone")),
        ("F", translate("Keys", "Flip the magnet")),
        (translate("Keys", "Space"), translate("Keys", "Hold to lower the stone, let go to lay it down")),
        (translate("Keys", "Enter"), translate("Keys", "Lay the stone down at once")),
        (translate("Keys", "Escape"), translate("Keys", "Lift the stone again")),
        ("S", translate("Keys", "Take a stone of another size")),
        ("C", translate("Keys", "Take the string, or the stone again")),
        ("W", translate("Keys", "Have a screen reader say where the stone is")),
    ]


def size_name(size: float) -> str:
    if size == 1:
        return translate("Magnets", "Standard stone")
    if size == GIANT:
        return translate("Magnets", "Giant magnet")
    return translate("Magnets", "Small stone") if size < 1 else translate("Magnets", "Large stone")


def _clock_hour(heading: float) -> int:
    return (round(heading % 360 / 30) + 2) % 12 + 1


def size_button_text(held: float, sizes: Sequence[float]) -> str:
    """Return the words on the button that swaps the magnet in hand for another size."""
    if GIANT not in sizes:
        return size_name(held)
    return (
        translate("Magnets", "Take a small one") if held == GIANT else translate("Magnets", "Take the giant")
    )
