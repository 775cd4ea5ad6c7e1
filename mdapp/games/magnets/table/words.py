"""Magnetic Chess in sentences, for the prompt and for those who cannot see the table."""

import math
from collections.abc import Callable, Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.magnets.rules.events import BellRang, CordPulled, Passed, PickedUp, Placed, PlayOff
from mdapp.physics.stone import Stone
from mdapp.ui.i18n.text import listed, say, translate


def narrate(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case CordPulled():
            return translate("Magnets", "{name} pulls the cord into a new shape.").format(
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
    """What the eye would see: where the held stone is, and how far off its nearest neighbour."""
    if not table:
        return describe(held)
    nearest = min(table, key=held.distance)
    way = math.degrees(math.atan2(nearest.y - held.y, nearest.x - held.x))
    words = translate("Magnets", "The nearest stone is {distance} mm away, toward {hour} o'clock.")
    return f"{describe(held)} {words.format(distance=round(held.distance(nearest)), hour=_hour(way))}"


def tips() -> str:
    return translate(
        "Magnets",
        "Wheel, or Q/A and E: turn the stone\nShift: fine control\nArrows and Space: play by keys\n\n"
        "A stone that trembles is about to move.",
    )


def keys() -> Sequence[tuple[str, str]]:
    return [
        (translate("Keys", "Arrows"), translate("Keys", "Carry the stone; with Shift, finely")),
        (translate("Keys", "Q or A, and E"), translate("Keys", "Turn the stone")),
        (translate("Keys", "Space"), translate("Keys", "Hold to lower the stone, let go to lay it down")),
        (translate("Keys", "Enter"), translate("Keys", "Lay the stone down at once")),
        (translate("Keys", "Escape"), translate("Keys", "Lift the stone again")),
        ("S", translate("Keys", "Take a stone of another size")),
        ("C", translate("Keys", "Take the cord, or the stone again")),
        ("W", translate("Keys", "Have a screen reader say where the stone is")),
    ]


def size_name(size: float) -> str:
    if size == 1:
        return translate("Magnets", "Standard stone")
    return translate("Magnets", "Small stone") if size < 1 else translate("Magnets", "Large stone")


def _hour(heading: float) -> int:
    return (round(heading % 360 / 30) + 2) % 12 + 1
