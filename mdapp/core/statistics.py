"""Telling figures about how somebody plays, which add up over many games."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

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
