"""How a finished game came out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Outcome:
    """The winners and places of a finished game. Several winners share a win, and with none all have lost."""

    winners: tuple[int, ...]
    places: tuple[int, ...]  # by seat, from 1; tied seats share a place

    @classmethod
    def ranked(cls, winners: tuple[int, ...], scores: Sequence[float]) -> Self:
        """Put the winners first, level with each other, and the other seats in order of score."""
        merits = [float("inf") if seat in winners else score for seat, score in enumerate(scores)]
        return cls(winners, places_by(merits))

    @classmethod
    def of_team(cls, team: tuple[int, ...], seat_count: int, *, has_won: bool) -> Self:
        """Let a team win or lose as one. If it loses, nobody comes first."""
        winners = team if has_won else ()
        return cls(winners, tuple(1 if seat in winners else 2 for seat in range(seat_count)))


def places_by(scores: Sequence[float]) -> tuple[int, ...]:
    """Return each score's place, with the highest in place 1."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
