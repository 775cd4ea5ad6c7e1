"""Each person's results. They are worked out from the finished records, so there is nothing else to lose."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mdapp.core.match import Match
from mdapp.core.seats import Level, Seat
from mdapp.core.statistics import Observations
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Library


@dataclass(frozen=True)
class Result:
    """One person's part in one finished game."""

    player: Seat
    game: str
    identity: str
    won: bool
    # By the strongest computer among the opponents, or `None` for people only: whether it was beaten.
    against: dict[Level | None, bool]
    observations: Observations


@dataclass
class Tally:
    won: int = 0
    played: int = 0

    def count(self, won: bool) -> None:
        self.won += won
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


def results_of(match: Match) -> Iterator[Result]:
    """None for a practice game, or for one played alone, which has a personal best instead."""
    if match.notes.practice or not match.is_over or len(match.seats) == 1:
        return
    seats_of: dict[str, list[int]] = defaultdict(list)
    for index, seat in enumerate(match.seats):
        if seat.is_person:
            seats_of[seat.person].append(index)
    for own in seats_of.values():
        # A record may seat one name twice. That person's game counts once, by the better seat.
        best = max(own, key=lambda index: index in match.winners)
        won = best in match.winners
        yield Result(
            match.seats[best],
            match.game.key,
            match.identity,
            won,
            _against(match, best),
            match.game.load_logic().observe(match.events, best),
        )


def _against(match: Match, own: int) -> dict[Level | None, bool]:
    """A level is beaten only by a person's own play, and if it held its seat all game and has not won too."""
    rivals = [seat for seat in range(len(match.seats)) if seat not in (own, *match.rules.hosts(match.state))]
    if not rivals:
        return {}
    strength = [None, *Level].index
    levels = {seat: min(match.holders(seat), key=strength) for seat in rivals}
    strongest = max(levels.values(), key=strength)
    is_shared = any(match.seats[seat].bot for seat in match.winners)
    is_own = match.holders(own) == {None}
    return {strongest: own in match.winners and (strongest is None or (is_own and not is_shared))}


def read_results(library: Library, paths: Iterable[Path]) -> list[Result]:
    """A file that cannot be read is passed over; the list of games says what is wrong with it."""
    results: list[Result] = []
    for path in paths:
        with contextlib.suppress(BadFileError):
            results += results_of(library.peek(path))
    return results


def careers(results: Iterable[Result]) -> list[Career]:
    """People are told apart by name. Given the newest results first, each has the colour last played."""
    # Copies of one game may have been finished again and again. The first ending counts.
    counted = {(result.identity, result.player.person): result for result in results}
    by_name: dict[str, Career] = {}
    for result in counted.values():
        career = by_name.setdefault(result.player.person, Career(result.player))
        career.by_game[result.game].count(result.won)
        for level, beaten in result.against.items():
            career.by_opponent[level].count(beaten)
        for figure, observations in result.observations.items():
            career.observations[figure] += observations
    return sorted(by_name.values(), key=lambda career: (-career.total.won, career.total.played))
