"""How far one player has come on the journey, and what that has unlocked."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from mdapp.core.phrases import phrase
from mdapp.core.seats import AVATAR_STARS, Avatar
from mdapp.core.statistics import Badge
from mdapp.journey.daily import daily_puzzle_ids
from mdapp.journey.places import PLACES, STOP_IDS, JourneyPlace
from mdapp.storage.household.progress import Star, reached_milestone

UNLOCKED_AT_ONCE = 3  # unsolved puzzles of a place. Its rival waits until fewer are left.
WANDERER = Badge("badges/wanderer", phrase("Badges", "Wanderer"), phrase("Badges", "Earn 25 stars."))
STARGAZER = Badge("badges/stargazer", phrase("Badges", "Stargazer"), phrase("Badges", "Earn 120 stars."))
SUMMIT = Badge(
    "badges/summit", phrase("Badges", "On the summit"), phrase("Badges", "Beat the rival on the Brocken.")
)


def topic_milestone(game: str, topic: str) -> str:
    """Return the milestone that is noted once a rule of the puzzles has been explained."""
    return f"met-{game}-{topic}"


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
    milestones: Set[str] = frozenset()  # what has been seen, met or reached

    def stars_at(self, stop: str) -> Set[Star]:
        return self.stars.get(stop, frozenset())

    @property
    def total_stars(self) -> int:
        return sum(map(len, self.stars.values()))

    def has_sticker(self, day: date) -> bool:
        return all(map(self.stars_at, daily_puzzle_ids(day)))

    @cached_property
    def reached(self) -> int:
        """The number of the furthest place that is open, which is one more than the last after its duel."""
        numbers = [
            *(each.number + 1 for each in PLACES if reached_milestone(each.number + 1) in self.milestones),
            *(each.number + 1 for each in PLACES if self.stars_at(each.duel_id)),
            *(each.number for each in PLACES if any(map(self.stars_at, each.puzzle_ids))),
        ]
        return max(numbers, default=1)

    @cached_property
    def unlocked_stops(self) -> list[str]:
        """The stops that can be played: in each open place those that have been solved, and the next few."""
        stops = []
        for place in PLACES[: self.reached]:
            unsolved = [stop for stop in place.puzzle_ids if not self.stars_at(stop)]
            stops += [stop for stop in place.puzzle_ids if stop not in unsolved[UNLOCKED_AT_ONCE:]]
            if not self.puzzles_before_rival(place) or place.number < self.reached:
                stops.append(place.duel_id)
        return stops

    def puzzles_before_rival(self, place: JourneyPlace) -> int:
        """Return how many more of a place's puzzles must be solved until its rival will play."""
        unsolved = sum(not self.stars_at(stop) for stop in place.puzzle_ids)
        return max(0, unsolved - (UNLOCKED_AT_ONCE - 1))

    def next_unsolved_stop(self, place: JourneyPlace, after: str | None) -> str | None:
        """Return a place's next stop that is unlocked and unsolved, wrapping round to its first."""
        start = place.stop_ids.index(after) + 1 if after else 0
        stops = place.stop_ids[start:] + place.stop_ids[:start]
        return next((stop for stop in stops if stop in self.unlocked_stops and not self.stars_at(stop)), None)

    @property
    def current_stop(self) -> str:
        if self.reached > len(PLACES):
            return STOP_IDS[-1]
        place = PLACES[self.reached - 1]
        furthest = next(filter(self.stars_at, reversed(place.stop_ids)), None)
        return self.next_unsolved_stop(place, furthest) or place.duel_id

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
