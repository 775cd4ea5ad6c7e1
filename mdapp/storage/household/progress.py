"""Each player's stars, milestones and bests, and the help that they have taken with puzzles."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum

from mdapp.core.seats import Seat
from mdapp.storage.household.schema import ALIASES, KEEP_REACHED_PLACES, Execute


class Star(StrEnum):
    """One of the three stars that a stop of the journey can earn."""

    SOLVED = "solved"
    UNAIDED = "unaided"
    FEAT = "feat"


class Help(StrEnum):
    """What makes a puzzle easier for the rest of the day, and so costs a star."""

    HINT = "hint"
    TRY = "failed_try"  # any try that was judged, or a solution that was shown


def reached_milestone(place: int) -> str:
    """Return the milestone that opens a place of the journey, by its number."""
    return f"reached-{place}"


class Progress:
    """What is added for a seat goes to each of its players, and for a guest to nobody."""

    def __init__(self, sql: Execute) -> None:
        self._sql = sql

    def stars_by_stop(self, seat: Seat) -> dict[str, set[Star]]:
        stars = defaultdict(set)
        query = f"SELECT stop, star FROM stars WHERE player IN {ALIASES}"
        for stop, star in self._sql(query, {"player": seat.member}):
            stars[stop].add(Star(star))
        return dict(stars)

    def count_solved(self, seat: Seat, stops: Sequence[str]) -> int:
        query = (
            f"SELECT count(DISTINCT stop) FROM stars WHERE player IN {ALIASES} "
            "AND stop IN (SELECT value FROM json_each(:stops))"
        )
        return int(self._sql(query, {"player": seat.member, "stops": json.dumps(stops)}).fetchone()[0])

    def add_stars(self, seat: Seat, stop: str, stars: Iterable[Star]) -> None:
        for star in stars:
            for player in seat.player_ids:
                self._sql("INSERT OR IGNORE INTO stars VALUES (?, ?, ?)", [player, stop, star])

    def milestones(self, seat: Seat) -> set[str]:
        query = f"SELECT name FROM milestones WHERE player IN {ALIASES}"
        return {name for (name,) in self._sql(query, {"player": seat.member})}

    def add_milestones(self, seat: Seat, names: Iterable[str]) -> None:
        for name in names:
            for player in seat.player_ids:
                self._sql("INSERT OR IGNORE INTO milestones VALUES (?, ?)", [player, name])

    def keep_reached_places(self) -> None:
        """Open the places that an earlier release's stars had opened."""
        self._sql(KEEP_REACHED_PLACES)

    def has_taken_help(self, seat: Seat, stop: str, kind: Help, since: date) -> bool:
        rows = self._sql(
            f"SELECT 1 FROM help_taken WHERE player IN {ALIASES} "
            "AND stop = :stop AND kind = :kind AND last_day >= :since",
            {"player": seat.member, "stop": stop, "kind": kind, "since": since.isoformat()},
        )
        return bool(rows.fetchall())

    def add_help(self, seat: Seat, stop: str, kind: Help, day: date) -> None:
        for player in seat.player_ids:
            self._sql(
                "INSERT INTO help_taken VALUES (?, ?, ?, ?) ON CONFLICT (player, stop, kind) "
                "DO UPDATE SET last_day = excluded.last_day WHERE excluded.last_day != last_day",
                [player, stop, kind, day.isoformat()],
            )

    def best(self, seat: Seat, challenge: str) -> int:
        """Return a player's best score in one kind of solo game."""
        query = f"SELECT max(score) FROM bests WHERE player IN {ALIASES} AND challenge = :challenge"
        return self._sql(query, {"player": seat.member, "challenge": challenge}).fetchone()[0] or 0

    def add_score(self, seat: Seat, challenge: str, score: int) -> None:
        """Keep a solo game's score, if it's the player's best."""
        for player in seat.player_ids:
            self._sql(
                "INSERT INTO bests VALUES (?, ?, ?) ON CONFLICT (player, challenge) "
                "DO UPDATE SET score = excluded.score WHERE excluded.score > score",
                [player, challenge, score],
            )
