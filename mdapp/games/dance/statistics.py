"""What the statistics keep of a game of Magic Dance."""

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Figure, Observations, Sum
from mdapp.games.dance.rules.events import TookOff

RIGHT_TAKEOFFS = Figure(phrase("Dance", "Right takeoffs"), Sum.SHARE)


def observe(events: list[Event], seat: int) -> Observations:
    takeoffs = [event for event in events if isinstance(event, TookOff) and event.seat == seat]
    return {RIGHT_TAKEOFFS: [takeoff.scorer == seat for takeoff in takeoffs]}
