"""Telling figures about how somebody plays, which add up over many games."""

from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module
from statistics import fmean
from typing import Any

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase


class Sum(Enum):
    SHARE = auto()  # of observations that are 1 and not 0
    MEAN = auto()
    MOST = auto()


@dataclass(frozen=True)
class Figure:
    label: Phrase
    sum: Sum

    def of(self, observations: list[float]) -> float:
        return max(observations) if self.sum is Sum.MOST else fmean(observations)


Observations = dict[Figure, list[float]]


def observe(match: Match[Any], seat: int) -> Observations:
    """From the `observe(events, seat)` of the game's `figures` module."""
    events = [event for played in match.history for event in played.events]
    observations: Observations = import_module(f"{match.game.package}.figures").observe(events, seat)
    return observations
