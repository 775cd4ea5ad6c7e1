"""The review of a game: each seat's chance of winning, and the moves that changed it most."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mdapp.core.match import Match

Chances = tuple[float, ...]

TURNING_POINTS = 3
_DIGITS = 4
_MIN_MOVES_APART = 3  # moves: nearer swings are parts of one story


def win_chances_by_move(match: Match, skip: int = 0) -> Iterator[Chances]:
    """Yield the seats' chances after each move, from the match as it stood and no later move."""
    odds, earlier = match.game.load_logic().win_odds, match.fork(skip)
    for played in match.history[skip:]:
        earlier.play(played.move)
        if earlier.is_over:
            yield final_chances(earlier)
        else:
            chances = normalise_odds(odds(earlier))
            yield _team_chances(earlier, *chances) if earlier.team else chances


def final_chances(match: Match) -> Chances:
    """Return the chances in a finished game. Rivals who share the win split it, and a team does not."""
    winners = match.winners
    if match.team:
        return _team_chances(match, float(bool(winners)), float(not winners))
    return tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(len(match.seats)))


def _team_chances(match: Match, win: float, loss: float) -> Chances:
    """Give each seat of the team the team's chance, and a host the rest."""
    return tuple(win if seat in match.team else loss for seat in range(len(match.seats)))


def normalise_odds(odds: Sequence[float]) -> Chances:
    """Round odds to chances of a few digits that sum to 1, none of them 0."""
    whole, total = 10**_DIGITS, sum(odds)
    parts = [max(1, round(whole * part / total)) for part in odds]
    parts[parts.index(max(parts))] += whole - sum(parts)
    return tuple(part / whole for part in parts)


def turning_points(chances: Sequence[Chances]) -> list[int]:
    """Return, in order, the indices of up to three moves that shifted the chances most."""
    swings = {
        index: sum(abs(now - then) for then, now in zip(before, after, strict=True))
        for index, (before, after) in enumerate(pairwise(chances), 1)
        if before != after
    }
    points: list[int] = []
    for gap in (_MIN_MOVES_APART, 1):
        for index in sorted(swings, key=swings.__getitem__, reverse=True):
            if len(points) < TURNING_POINTS and all(abs(index - point) >= gap for point in points):
                points.append(index)
    return sorted(points)


def could_be_good_news(match: Match, index: int, seat: int) -> bool:
    """Return false if a move gave points to another seat, whatever it did for this seat's chances."""
    return match.rules.scorer(match.history[index].events) in (None, seat)
