"""What a move made happen, and the one filter that decides who learns of it."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """Something that the whole table sees."""


@dataclass(frozen=True)
class Secret(Event):
    """Something that one seat alone sees."""

    seat: int


@dataclass(frozen=True)
class Won(Event):
    winners: tuple[int, ...]


Events = tuple[Event, ...]


def seen_by(seat: int | None, events: Iterable[Event]) -> Events:
    """The events that a seat may see; with `None`, those that the whole table sees."""
    return tuple(event for event in events if not isinstance(event, Secret) or event.seat == seat)
