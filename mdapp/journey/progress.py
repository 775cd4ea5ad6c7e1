"""How far one player has come on the journey, and what that has unlocked."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from mdapp.core.phrases import phrase
from mdapp.core.seats import AVATAR_STARS, Avatar
from mdapp.core.statistics import Badge
from mdapp.journey.places import PLACES, STOP_IDS
from mdapp.storage.household.progress import Star

UNLOCKED_AT_ONCE = 3  # puzzles; a rival bars nobody's way
WANDERER = Badge("badges/wanderer", phrase("Badges", "Wanderer"), phrase("Badges", "Earn 25 stars."))
STARGAZER = Badge("badges/stargazer", phrase("Badges", "Stargazer"), phrase("Badges", "Earn 120 stars."))
SUMMIT = Badge(
    "badges/summit", phrase("Badges", "On the summit"), phrase("Badges", "Beat the rival on the Brocken.")
)

_DUEL_IDS = {place.duel_id for place in PLACES}


def daily_puzzle_id(day: date, game: str) -> str:
    return f"{day.isoformat()}-{game}"


def stars_for(*, is_unaided: bool, has_feat: bool) -> set[Star]:
    """Return the stars for a stop that has been won."""
    return {Star.SOLVED, *[Star.UNAIDED] * is_unaided, *[Star.FEAT] * has_feat}


@dataclass(frozen=True)
class Prize:
    """The stars from one attempt at a puzzle or a rival, and the avatars and badges that they unlocked."""

    stars: Set[Star] = frozenset()
    avatars: tuple[Avatar, ...] = ()
    badges: tuple[Badge, ...] = ()


@dataclass(frozen=True)
class JourneyProgress:
    stars: Mapping[str, Set[Star]]  # by stop, the days' puzzles included

    def stars_at(self, stop: str) -> Set[Star]:
        return self.stars.get(stop, frozenset())

    @property
    def total_stars(self) -> int:
        return sum(map(len, self.stars.values()))

    @cached_property
    def unlocked_stops(self) -> list[str]:
        """The stops that can be played: those that have been solved, and the next few."""
        stops, waiting = [], 0
        for stop in STOP_IDS:
            if self.stars_at(stop) or waiting < UNLOCKED_AT_ONCE:
                stops.append(stop)
                waiting += not self.stars_at(stop) and stop not in _DUEL_IDS
        return stops

    def next_unsolved_stop(self, stop: str | None) -> str | None:
        """Return the next stop that is unlocked and unsolved, wrapping round to the first."""
        unsolved = [each for each in self.unlocked_stops if not self.stars_at(each)]
        later = (each for each in unsolved if stop is None or STOP_IDS.index(each) > STOP_IDS.index(stop))
        return next(later, next(iter(unsolved), None))

    @property
    def current_stop(self) -> str:
        furthest = next((stop for stop in reversed(STOP_IDS) if self.stars_at(stop)), None)
        return STOP_IDS[-1] if furthest == STOP_IDS[-1] else self.next_unsolved_stop(furthest) or STOP_IDS[-1]

    @property
    def unlocked_avatars(self) -> list[Avatar]:
        return [avatar for avatar, stars in AVATAR_STARS.items() if self.total_stars >= stars]

    @property
    def is_earned_by_badge(self) -> dict[Badge, bool]:
        return {
            WANDERER: self.total_stars >= 25,
            STARGAZER: self.total_stars >= 120,
            SUMMIT: bool(self.stars_at(STOP_IDS[-1])),
        }

    def prize_for(self, stop: str, stars: Set[Star], held_before: Collection[str]) -> Prize:
        """Return what has been won with these stars, which are already counted here."""
        before = JourneyProgress({**self.stars, stop: {star for star in Star if star in held_before}})
        had = before.is_earned_by_badge
        badges = (
            badge for badge, is_earned in self.is_earned_by_badge.items() if is_earned and not had[badge]
        )
        return Prize(stars, tuple(self.unlocked_avatars[len(before.unlocked_avatars) :]), tuple(badges))
