"""The events that a move causes, and the one filter that decides who may see them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """Something that happened in a game. Every player sees it, unless it is a `Secret`."""


@dataclass(frozen=True)
class Secret(Event):
    """An event that only one seat may see."""

    seat: int


@dataclass(frozen=True)
class Won(Event):
    winners: tuple[int, ...]


Events = tuple[Event, ...]


def seen_by(seat: int | None, events: Iterable[Event]) -> Events:
    """Return the events that a seat may see; with `None`, those that every player sees."""
    return tuple(event for event in events if not isinstance(event, Secret) or event.seat == seat)
