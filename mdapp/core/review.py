"""A game looked back on: each seat's chance of winning, and the moves on which it turned."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from typing import Any, Protocol, cast

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase

Chances = tuple[float, ...]

TURNING_POINTS = 3
_DIGITS = 4
_APART = 3  # moves: nearer swings are parts of one story


class Review(Protocol):
    """What a game's `review` module provides."""

    def odds(self, match: Match[Any]) -> Sequence[float]:
        """The seats' chances in an unfinished match, on any scale. It knows every secret."""

    def chances(self, match: Match[Any]) -> Iterator[Chances]:
        """After each move, each seat's chance of winning."""

    def tell(self, match: Match[Any], index: int) -> Phrase:
        """One sentence on what the move `match.history[index]` did."""


def review_of(game: Game) -> Review:
    return cast(Review, import_module(f"{game.package}.review"))


def move_by_move(
    match: Match[Any], odds: Callable[[Match[Any]], Sequence[float]], skip: int = 0
) -> Iterator[Chances]:
    """The chances after each move. `odds` is given the match as it stood, so it can use no later move."""
    for count in range(skip + 1, len(match.history) + 1):
        earlier = match.up_to(count)
        yield settled(earlier.winners, len(match.seats)) if earlier.is_over else tidied(odds(earlier))


def settled(winners: Sequence[int], seats: int) -> Chances:
    """The chances in a finished game: those who share the win split it."""
    return tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(seats))


def tidied(odds: Sequence[float]) -> Chances:
    """The chances in an unfinished game: a few digits that sum to 1, and no seat quite written off."""
    whole, total = 10**_DIGITS, sum(odds)
    parts = [max(1, round(whole * part / total)) for part in odds]
    parts[parts.index(max(parts))] += whole - sum(parts)
    return tuple(part / whole for part in parts)


def turning_points(chances: Sequence[Chances]) -> list[int]:
    """The indices, in order, of the three moves that shifted the chances most. A short game has fewer."""
    swings = {
        index: sum(abs(now - then) for then, now in zip(before, after, strict=True))
        for index, (before, after) in enumerate(pairwise(chances), 1)
        if before != after
    }
    points: list[int] = []
    for gap in (_APART, 1):
        for index in sorted(swings, key=swings.__getitem__, reverse=True):
            if len(points) < TURNING_POINTS and all(abs(index - point) >= gap for point in points):
                points.append(index)
    return sorted(points)
