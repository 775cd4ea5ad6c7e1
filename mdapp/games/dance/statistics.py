"""The statistics, badges and awards of Magic Dance."""

from collections.abc import Sequence

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Seats
from mdapp.core.statistics import Aggregation, Award, Badge, Metric, Statistics, StatSamples, sum_of_samples
from mdapp.games.dance.rules.events import (
    CameHome,
    Entered,
    Moved,
    Peeked,
    ReachedCliff,
    Rolled,
    Shoved,
    TookOff,
)


def observe(events: Sequence[Event], seats: Seats, seat: int) -> StatSamples:
    keys = "takeoffs", "gifts", "shoves", "shoved", "sixes", "peeks", "steps"
    seen: StatSamples = {key: [] for key in keys}
    mover, own = None, {seats[seat].colour} if len(seats) > 1 else set(Colour)
    for event in events:
        match event:
            case Rolled():
                mover = event.seat
                seen["sixes"] += [1] * (mover == seat and event.die == 6)
            case Shoved() if event.colour in own:
                seen["shoved"].append(1)
            case _ if mover != seat:
                pass
            case Shoved():
                seen["shoves"].append(1)
            case ReachedCliff():
                seen["takeoffs"].append(int(event.colour == event.cliff))
                seen["gifts"] += [1] * _is_for_another(event, own)
            case Peeked():
                seen["peeks"].append(1)
            case Entered(path=path) | Moved(path=path):
                seen["steps"].append(len(path))
    return seen


def _is_for_another(event: ReachedCliff, own: set[Colour]) -> bool:
    """True if a takeoff got a witch home for somebody else: by mistake in a race, or to help in a team."""
    if isinstance(event, TookOff):
        return event.scorer != event.seat
    return isinstance(event, CameHome) and event.colour not in own


def _takeoffs_if_all_correct(seen: StatSamples) -> int:
    return len(seen["takeoffs"]) * all(seen["takeoffs"])


STATISTICS = Statistics(
    observe,
    #: A row of the stats: how often it was the right witch.
    metrics=[Metric("takeoffs", phrase("Dance", "Correct takeoffs"), Aggregation.SHARE)],
    badges=[
        (
            Badge(
                "badges/sharp_memory",
                phrase("Badges", "Sharp memory"),
                phrase("Badges", "Get four witches home in one game, with no wrong takeoffs."),
            ),
            lambda seen: _takeoffs_if_all_correct(seen) >= 4,
        ),
        (
            Badge(
                "badges/big_shove",
                phrase("Badges", "Make way!"),
                phrase("Badges", "Shove other players' witches five times in one game."),
            ),
            lambda seen: len(seen["shoves"]) >= 5,
        ),
    ],
    awards=[
        Award(
            phrase("Awards", "Eagle eyes"),
            phrase("Awards", "Always took off with the right witch."),
            _takeoffs_if_all_correct,
        ),
        Award(
            phrase("Awards", "Sharpest elbows"),
            phrase("Awards", "Shoved %n witches out of the way."),
            sum_of_samples("shoves"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Bounced back"),
            phrase("Awards", "Got shoved %n times, and kept dancing."),
            sum_of_samples("shoved"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Kind heart"),
            phrase("Awards", "Got %n witches home for somebody else."),
            sum_of_samples("gifts"),
        ),
        Award(
            phrase("Awards", "Lucky roller"),
            phrase("Awards", "Rolled %n sixes."),
            sum_of_samples("sixes"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Nosiest"),
            phrase("Awards", "Peeked at %n witches."),
            sum_of_samples("peeks"),
            is_record=True,
        ),
        Award(
            phrase("Awards", "Light feet"),
            phrase("Awards", "Danced %n spaces."),
            sum_of_samples("steps"),
        ),
    ],
)
