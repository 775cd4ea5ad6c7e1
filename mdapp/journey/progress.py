"""How far one person has come, and what that has opened."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from mdapp.core.phrases import phrase
from mdapp.core.seats import WON_FACES, Face
from mdapp.core.statistics import Badge
from mdapp.journey.places import PLACES, STOPS
from mdapp.storage.stars import Star

OPEN_AT_ONCE = 3  # puzzles; a rival bars nobody's way
WANDERER = Badge("badges/wanderer", phrase("Badges", "Wanderer"), phrase("Badges", "Earn 25 stars."))
STARGAZER = Badge("badges/stargazer", phrase("Badges", "Stargazer"), phrase("Badges", "Earn 120 stars."))
SUMMIT = Badge(
    "badges/summit", phrase("Badges", "On the summit"), phrase("Badges", "Beat the rival on the Brocken.")
)

_DUELS = {place.duel for place in PLACES}


def daily_stop(day: date, game: str) -> str:
    return f"{day.isoformat()}-{game}"


@dataclass(frozen=True)
class Prize:
    """The stars of one attempt, and whatever they have opened."""

    stars: Set[Star] = frozenset()
    faces: tuple[Face, ...] = ()
    badges: tuple[Badge, ...] = ()


@dataclass(frozen=True)
class Progress:
    stars: Mapping[str, Set[Star]]  # by stop, the days' puzzles included

    def at(self, stop: str) -> Set[Star]:
        return self.stars.get(stop, frozenset())

    @property
    def total(self) -> int:
        return sum(map(len, self.stars.values()))

    @cached_property
    def open(self) -> list[str]:
        """Those that have been solved, and the next few."""
        stops, waiting = [], 0
        for stop in STOPS:
            if self.at(stop) or waiting < OPEN_AT_ONCE:
                stops.append(stop)
                waiting += not self.at(stop) and stop not in _DUELS
        return stops

    def after(self, stop: str | None) -> str | None:
        """The next stop that is open and unsolved, or else the first."""
        unsolved = [each for each in self.open if not self.at(each)]
        later = (each for each in unsolved if stop is None or STOPS.index(each) > STOPS.index(stop))
        return next(later, next(iter(unsolved), None))

    @property
    def here(self) -> str:
        """Where the face stands."""
        furthest = next((stop for stop in reversed(STOPS) if self.at(stop)), None)
        return STOPS[-1] if furthest == STOPS[-1] else self.after(furthest) or STOPS[-1]

    @property
    def faces(self) -> list[Face]:
        return [face for face, stars in WON_FACES.items() if self.total >= stars]

    @property
    def badges(self) -> dict[Badge, bool]:
        return {WANDERER: self.total >= 25, STARGAZER: self.total >= 120, SUMMIT: bool(self.at(STOPS[-1]))}
