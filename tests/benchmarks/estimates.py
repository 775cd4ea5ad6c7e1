"""Figures with their 95% intervals, printed beside their targets."""

import math
import statistics
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    style: str

    def __str__(self):
        return "{0:{3}} ({1:{3}} to {2:{3}})".format(*self)


def share(successes):
    """With Wilson's interval, which holds near 0 and 1 too."""
    count, value = len(successes), statistics.fmean(successes)
    centre = (value * count + _Z**2 / 2) / (count + _Z**2)
    spread = _Z * math.sqrt(count * value * (1 - value) + _Z**2 / 4) / (count + _Z**2)
    return Estimate(value, max(0.0, centre - spread), centre + spread, ".1%")


def mean(figures):
    value, spread = statistics.fmean(figures), _Z * statistics.stdev(figures) / math.sqrt(len(figures))
    return Estimate(value, value - spread, value + spread, ".3f")


def median(figures):
    """The interval runs between two of the figures, so it assumes nothing of their spread."""
    ordered = sorted(figures)
    rank = max(0, math.floor((len(ordered) - _Z * math.sqrt(len(ordered))) / 2) - 1)
    return Estimate(statistics.median(ordered), ordered[rank], ordered[-1 - rank], "g")


def report(name, figure, target=None, is_met=True):
    verdict = f"target: {target}, {'met' if is_met else 'MISSED'}" if target else ""
    print(f"  {name:<46} {figure!s:<28} {verdict}".rstrip(), flush=True)
