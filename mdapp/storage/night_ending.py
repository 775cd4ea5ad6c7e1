"""What a game night needs to know of a finished game."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from mdapp.core.match import Match
from mdapp.core.phrases import NO_COUNT
from mdapp.core.seats import Seat, Seats
from mdapp.core.statistics import CONSOLATIONS
from mdapp.core.together import Difficulty


@dataclass(frozen=True)
class SeatEnding:
    holder: Seat  # as the game ended
    everybody: Seats  # who played the seat, each on their own
    place: int
    has_won: bool
    award: str = ""  # the English title of one of the game's own, if the holder earned it alone
    award_count: int = NO_COUNT


@dataclass(frozen=True)
class Ending:
    tag: str
    game: str
    seats: tuple[SeatEnding, ...]  # without a host's
    level: Difficulty | None = None
    day: date | None = None

    @classmethod
    def of(cls, match: Match, day: date) -> Self:
        outcome, hosts = match.outcome, match.rules.host_seats(match.state)
        awards = match.game.load_statistics().give_awards(match.events, match.seats)

        def ending_of(seat: int) -> SeatEnding:
            title, deed = awards[seat]
            is_earned = match.has_one_holder(seat) and awards[seat] not in CONSOLATIONS
            everybody = tuple(each for holder in match.everybody_at(seat) for each in holder.players)
            award = (title.text, deed.count) if is_earned else ("", NO_COUNT)
            return SeatEnding(
                match.seats[seat], everybody, outcome.places[seat], seat in outcome.winners, *award
            )

        seats = tuple(ending_of(seat) for seat in range(len(match.seats)) if seat not in hosts)
        return cls(match.metadata.night or "", match.game.key, seats, match.difficulty, day)
