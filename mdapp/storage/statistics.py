"""A player's results in finished games, and the career that they add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from mdapp.core.match import Match
from mdapp.core.seats import Level
from mdapp.core.statistics import StatSamples


@dataclass(frozen=True)
class Result:
    """One player's result in one finished game."""

    player: str  # their id
    game: str
    identity: str
    seat_count: int
    won: bool
    # The strongest computer among the opponents, or `None` for people only, and whether it was beaten.
    against: tuple[Level | None, bool] | None
    badges: Sequence[str]  # the pictures of the game's own badges that were earned
    samples: StatSamples  # for the game's metrics


@dataclass
class Tally:
    """A count of games won and games played."""

    won: int = 0
    played: int = 0

    def add_game(self, won: bool) -> None:
        self.won += won
        self.played += 1


@dataclass
class Career:
    """One player's results over all games, with wins counted by game and by opponent."""

    by_game: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_opponent: dict[Level | None, Tally] = field(default_factory=lambda: defaultdict(Tally))
    results: list[Result] = field(default_factory=list)  # the newest first

    @property
    def overall_tally(self) -> Tally:
        tallies = self.by_game.values()
        return Tally(sum(tally.won for tally in tallies), sum(tally.played for tally in tallies))

    def samples_for(self, game: str, key: str) -> list[int]:
        """Return the player's samples of one statistic, from every match of one game."""
        return [
            value for result in self.results if result.game == game for value in result.samples.get(key, ())
        ]


def results_of(match: Match) -> Iterator[Result]:
    """Yield each player's result. A practice game has none, nor has a solo one, which has a best instead."""
    if match.metadata.practice or not match.is_over or (len(match.seats) == 1 and not match.team):
        return
    seats_of: dict[str, list[int]] = defaultdict(list)
    for index in range(len(match.seats)):
        for holder in match.everybody_at(index):  # whoever leaves early shares the seat's result
            for player in holder.player_ids:
                seats_of[player].append(index)
    statistics = match.game.load_statistics()
    for player, own in seats_of.items():
        # A record may seat one player twice. Their game counts once, by the better seat.
        best = max(own, key=lambda index: index in match.winners)
        turns = (index for index, played in enumerate(match.history) if played.seat == best)
        is_own = not match.metadata.handed_over or all(
            player in match.seats_at(at)[best].player_ids for at in turns
        )
        against = _strongest_opponent(match, best, is_own=is_own and player in match.seats[best].player_ids)
        if match.metadata.taken_back and against is None and not match.has_onlookers:
            continue  # it counts only among people
        # Nobody gets a badge or a figure for moves that somebody else has made, or that were taken back.
        events = match.events if is_own and not match.metadata.taken_back else ()
        seen = statistics.collect_samples(events, match.seats, best)
        yield Result(
            player,
            match.game.key,
            match.identity,
            len(match.seats),
            best in match.winners,
            against,
            [badge.picture for badge, earns in statistics.badges if earns(seen)],
            {metric.key: seen[metric.key] for metric in statistics.metrics},
        )


def _strongest_opponent(match: Match, own: int, *, is_own: bool) -> tuple[Level | None, bool] | None:
    """Return the strongest opponent's level, and whether it was beaten.

    A level is beaten only by a person's own play, and if it held its seat all game and has not won too.
    """
    friends = (own, *match.team, *match.rules.host_seats(match.state))
    rivals = [seat for seat in range(len(match.seats)) if seat not in friends]
    if match.metadata.taken_back:
        rivals = [seat for seat in rivals if None in match.holders_of(seat)]
    if not rivals:
        return None
    strength = [None, *Level].index
    levels = {seat: min(match.holders_of(seat), key=strength) for seat in rivals}
    strongest = max(levels.values(), key=strength)
    is_shared = any(match.seats[seat].bot for seat in match.winners)
    is_own &= match.holders_of(own) == {None} and match.rules.is_test_of_skill(match.options)
    return strongest, own in match.winners and (strongest is None or (is_own and not is_shared))


def career_of(results: Iterable[Result]) -> Career:
    """Build a career from one player's results, given the newest first."""
    # Copies of one game may have been finished again and again. The first ending counts.
    by_seat = {(result.identity, result.player): result for result in results}
    by_game: dict[str, Result] = {}
    for result in by_seat.values():  # merged players may have had two seats, of which the better counts
        by_game[result.identity] = max(by_game.get(result.identity, result), result, key=attrgetter("won"))
    career = Career(results=list(by_game.values()))
    for result in career.results:
        career.by_game[result.game].add_game(result.won)
        if result.against:
            level, beaten = result.against
            career.by_opponent[level].add_game(beaten)
    return career
