"""What a game measures of a player: figures over many games, badges, and awards for one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from mdapp.core.events import Event
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Seats

StatSamples = dict[str, list[int]]  # of one seat in one game; plain JSON, as it is stored


class Aggregation(Enum):
    SHARE = auto()  # of observations that are 1 and not 0
    MEAN = auto()
    MAX = auto()


@dataclass(frozen=True)
class Metric:
    """One labelled figure on the stats page, worked out from the samples with its key."""

    key: str
    label: Phrase
    aggregation: Aggregation

    def aggregate(self, observations: Sequence[int]) -> float:
        return max(observations) if self.aggregation is Aggregation.MAX else fmean(observations)


@dataclass(frozen=True)
class Badge:
    picture: str
    title: Phrase
    requirement: Phrase


@dataclass(frozen=True)
class Award:
    """A title for a seat after a game. Its `count` must be above 0 and, if `is_record`, the sole highest."""

    title: Phrase
    description: Phrase  # may show the count
    count: Callable[[StatSamples], int]
    is_record: bool = False


# For those whom no award fits. Each is true of anybody, and there is one for every seat.
CONSOLATIONS = (
    (phrase("Awards", "Good sport"), phrase("Awards", "Stayed to the very end.")),
    (phrase("Awards", "Great company"), phrase("Awards", "Made the game more fun.")),
    (phrase("Awards", "One to watch"), phrase("Awards", "Could win the next game.")),
    (phrase("Awards", "Brave heart"), phrase("Awards", "Gave it a really good try.")),
    (phrase("Awards", "Rising star"), phrase("Awards", "Gets better with every game.")),
    (phrase("Awards", "Guest of honour"), phrase("Awards", "It wouldn't be the same without you.")),
)


@dataclass(frozen=True)
class Statistics:
    """A game's own statistics: how to collect samples, and the metrics, badges and awards made of them."""

    collect_samples: Callable[[Sequence[Event], Seats, int], StatSamples]
    metrics: Sequence[Metric] = ()
    badges: Sequence[tuple[Badge, Callable[[StatSamples], bool]]] = ()  # each with what earns it
    awards: Sequence[Award] = ()  # the most telling first

    def give_awards(self, events: Sequence[Event], seats: Seats) -> Mapping[int, tuple[Phrase, Phrase]]:
        """Return a title and a true sentence for every seat. No title is given twice."""
        seen = [self.collect_samples(events, seats, seat) for seat in range(len(seats))]
        given: dict[int, tuple[Phrase, Phrase]] = {}
        for award in self.awards:
            counts = [award.count(observations) for observations in seen]
            best = max(
                (seat for seat in range(len(seats)) if seat not in given),
                key=counts.__getitem__,
                default=None,
            )
            if best is None:
                break
            is_unmatched = sum(count >= counts[best] for count in counts) == 1 < len(seats)
            if counts[best] and (is_unmatched or not award.is_record):
                given[best] = (
                    award.title,
                    award.description.fill(counts[best])
                    if "%n" in award.description.text
                    else award.description,
                )
        left = (seat for seat in range(len(seats)) if seat not in given)
        return given | dict(zip(left, CONSOLATIONS, strict=False))


def sum_of_samples(key: str) -> Callable[[StatSamples], int]:
    return lambda seen: sum(seen[key])


def max_of_samples(key: str) -> Callable[[StatSamples], int]:
    return lambda seen: max(seen[key], default=0)
