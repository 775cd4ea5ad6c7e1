"""Magnetic Chess in sentences, for the prompt and for those who cannot see the table."""

import math
from collections.abc import Callable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.events import BellRang, CordPulled, Passed, PickedUp, Placed, PlayOff
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.cause import Cause, Start
from mdapp.physics.stone import Stone
from mdapp.ui.i18n.text import listed, say, translate


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case CordPulled():
            return translate("Magnets", "{name} pulls the string into a new shape.").format(
                name=name(event.seat)
            )
        case Placed(held=True):
            return translate("Magnets", "{name} came too close.").format(name=name(event.seat))
        case Placed():
            words = translate("Magnets", "{name} lays a stone {place}.")
            return words.format(name=name(event.seat), place=place_of(event.at))
        case PickedUp():
            counted = phrase("Magnets", "{name} picks up %n stones.")
            return say(counted.fill(event.count, name=name(event.seat)))
        case Passed():
            return translate("Magnets", "{name} took too long.").format(name=name(event.seat))
        case BellRang():
            return translate("Magnets", "Time is up!")
        case PlayOff():
            words = translate("Magnets", "{names} are level, and play on with one more stone each.")
            return words.format(names=listed(map(name, event.seats)))
    return ""


def place_of(stone: Stone) -> str:
    distance = math.hypot(stone.x, stone.y)
    if distance < 3:
        return translate("Magnets", "in the middle")
    words = translate("Magnets", "{distance} mm from the middle, toward {hour} o'clock")
    return words.format(distance=round(distance), hour=_hour(math.degrees(math.atan2(stone.y, stone.x))))


def describe(stone: Stone) -> str:
    words = translate("Magnets", "{stone} {place}, with its north at {hour} o'clock.")
    return words.format(stone=size_name(stone.size), place=place_of(stone), hour=_hour(stone.heading))


def describe_hand(held: Stone, table: Sequence[Stone]) -> str:
    """What the eye would see: how far off the nearest stone is, which matters most, and where this one is."""
    if not table:
        return describe(held)
    nearest = min(table, key=held.distance)
    way = math.degrees(math.atan2(nearest.y - held.y, nearest.x - held.x))
    words = translate("Magnets", "The nearest stone is {distance} mm away, toward {hour} o'clock.")
    return f"{words.format(distance=round(held.distance(nearest)), hour=_hour(way))} {describe(held)}"


def cause(why: Cause) -> str:
    """The stones bear their numbers meanwhile."""
    others = len(why.ways) - 1
    if why.start is Start.TOUCHED:
        return translate("Magnets", "The stone was laid on another.")
    if why.start is Start.LEAPT:
        return translate("Magnets", "Stone 1 leapt up to the hand.")
    if why.start is Start.LEFT and not others:
        return translate("Magnets", "Stone 1 was pushed over the string.")
    if why.start is Start.LEFT:
        return translate("Magnets", "Stone 1 moved first, and another went over the string.")
    return say(phrase("Magnets", "Stone 1 moved first, and set off %n more.").fill(others))


def first_mover(why: Cause) -> str:
    lay = translate("Magnets", "Stone 1 lay {place}.").format(place=place_of(why.ways[0][0]))
    return f"{lay} {cause(why)}"


def tips(view: View, *, by_controller: bool = False) -> str:
    options, aim = (
        view.options,
        translate("Magnets", "Get rid of your stones. Those that clump come back to you!"),
    )
    if options.solo:
        aim = translate("Magnets", "Lay all you can before the first clump.")
    elif options.seconds:
        aim = translate("Magnets", "Hold the fewest stones at the bell.")
    poles = translate(
        "Magnets", "Red pulls blue, and like colours push. Turn your stone with the wheel, or Q and E."
    )
    if by_controller:
        poles = translate("Magnets", "Red pulls blue, and like colours push.")
    return "\n\n".join([aim, poles, translate("Magnets", "A stone that rattles is about to move.")])


def keys() -> Sequence[tuple[str, str]]:
    return [
        (translate("Keys", "Arrows"), translate("Keys", "Carry the stone; with Shift, finely")),
        (translate("Keys", "Q or A, and E"), translate("Keys", "Turn the stone")),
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
    return translate("Magnets", "Small stone") if size < 1 else translate("Magnets", "Large stone")


def _hour(heading: float) -> int:
    return (round(heading % 360 / 30) + 2) % 12 + 1
