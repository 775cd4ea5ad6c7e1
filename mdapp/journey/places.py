"""The six places on the road, each with ten puzzles and a rival."""

from dataclasses import dataclass

from mdapp.core.phrases import Phrase, phrase
from mdapp.journey import rivals


@dataclass(frozen=True)
class JourneyPlace:
    """One of the journey's six maps. Its stops are ten puzzles, and then a duel with a rival."""

    number: int  # from 1
    name: Phrase
    rival: rivals.Rival
    road: str  # the puzzles' ids in order. Stars are kept by them, so they need not name the kind.

    @property
    def picture_name(self) -> str:
        return f"journey/place_{self.number}"

    @property
    def puzzle_ids(self) -> list[str]:
        return self.road.split()

    @property
    def duel_id(self) -> str:
        return f"rival-{self.number}"

    @property
    def stop_ids(self) -> list[str]:
        return [*self.puzzle_ids, self.duel_id]


PLACES = (
    JourneyPlace(
        1,
        #: A place of the journey.
        phrase("Journey", "The village"),
        rivals.GERTIE,
        "fit-01 follow-01 name-01 win-01 fit-02 follow-02 corner-01 win-02 name-02 corner-02",
    ),
    JourneyPlace(
        2,
        phrase("Journey", "The misty marsh"),
        rivals.WISP,
        "follow-04 follow-03 win-03 fit-03 corner-03 win-04 corner-04 fit-04 name-03 name-04",
    ),
    JourneyPlace(
        3,
        phrase("Journey", "The deep forest"),
        rivals.TALLY,
        "name-06 win-05 fit-05 corner-06 corner-05 follow-05 name-05 win-06 fit-06 follow-06",
    ),
    JourneyPlace(
        4,
        phrase("Journey", "The silver mine"),
        rivals.DIGBY,
        "fit-07 win-07 corner-07 corner-08 fit-08 follow-07 win-08 follow-08 name-07 name-08",
    ),
    JourneyPlace(
        5,
        phrase("Journey", "The whispering crags"),
        rivals.HUSH,
        "name-10 win-09 corner-09 fit-09 win-10 name-09 fit-10 follow-09 corner-10 follow-10",
    ),
    JourneyPlace(
        6,
        #: The mountain in Germany where witches meet.
        phrase("Journey", "The Brocken"),
        rivals.WALPURGA,
        "win-12 name-11 follow-11 corner-12 corner-11 fit-11 name-12 fit-12 win-11 follow-12",
    ),
)

STOP_IDS = tuple(stop for place in PLACES for stop in place.stop_ids)


def place_of_stop(stop: str) -> JourneyPlace | None:
    return next((place for place in PLACES if stop in place.stop_ids), None)
