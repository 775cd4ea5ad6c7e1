"""Each person's results. They are worked out from the finished records, so there is nothing else to lose."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mdapp.core.figures import Observations, observe
from mdapp.core.match import Match
from mdapp.core.seats import Level, Seat
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Library


@dataclass(frozen=True)
class Result:
    """One person's part in one finished game."""

    player: Seat
    game: str
    won: bool
    strongest_computer: Level | None
    observations: Observations


@dataclass
class Tally:
    won: int = 0
    played: int = 0

    def count(self, result: Result) -> None:
        self.won += result.won
        self.played += 1


@dataclass
class Career:
    player: Seat
    by_game: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_opponent: dict[Level | None, Tally] = field(default_factory=lambda: defaultdict(Tally))
    observations: Observations = field(default_factory=lambda: defaultdict(list))

    @property
    def total(self) -> Tally:
        tallies = self.by_game.values()
        return Tally(sum(tally.won for tally in tallies), sum(tally.played for tally in tallies))


def results_of(match: Match[Any]) -> Iterator[Result]:
    """None for a practice game, or for one played alone, which has a personal best instead."""
    if match.notes.practice or not match.is_over or len(match.seats) == 1:
        return
    strongest = max((seat.bot for seat in match.seats if seat.bot), key=list(Level).index, default=None)
    for index, seat in enumerate(match.seats):
        if seat.is_person:
            yield Result(seat, match.game.key, index in match.winners, strongest, observe(match, index))


def read_results(library: Library, paths: Iterable[Path]) -> list[Result]:
    """A file that cannot be read is passed over; the list of games says what is wrong with it."""
    results: list[Result] = []
    for path in paths:
        with contextlib.suppress(BadFileError):
            results += results_of(library.peek(path))
    return results


def careers(results: Iterable[Result]) -> list[Career]:
    """People are told apart by name. Given the newest results first, each has the colour last played."""
    by_name: dict[str, Career] = {}
    for result in results:
        career = by_name.setdefault(result.player.name.strip().casefold(), Career(result.player))
        career.by_game[result.game].count(result)
        career.by_opponent[result.strongest_computer].count(result)
        for figure, observations in result.observations.items():
            career.observations[figure] += observations
    return sorted(by_name.values(), key=lambda career: (-career.total.won, career.total.played))
