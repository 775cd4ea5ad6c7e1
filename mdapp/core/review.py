"""The review of a game: each seat's chance of winning, its mistakes and its best move."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mdapp.core.coach import Fault, Moment, Praise, Verdict
from mdapp.core.events import seen_by
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.together import FamilyOptions

Chances = tuple[float, ...]

MISTAKES_PER_SEAT = 3
_DIGITS = 4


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


class Coaching:
    """A coach for each seat of a match. They follow it forward, so that a game costs only its length."""

    def __init__(self, match: Match) -> None:
        self._match, self._seen = match, 0
        self._coaches = [match.game.load_logic().coach() for _ in match.seats]

    def judge(self, index: int, instead: Move | None = None) -> Verdict:
        """Judge the move with this index, or another in its place. The index must never go back."""
        match, played = self._match, self._match.history[index]
        for earlier in match.history[self._seen : index]:
            for seat, coach in enumerate(self._coaches):
                for event in seen_by(seat, earlier.events):
                    coach.see(event)
        self._seen, move = index, instead or played.move
        if not match.rules.is_choice(played.before, move):
            return None
        holder, view = match.seats_at(index)[played.seat], match.rules.view(played.before, played.seat)
        has_edge = isinstance(match.options, FamilyOptions) and holder.colour in match.options.little_ones
        return self._coaches[played.seat].judge(view, move, is_little_one=holder.has_little_one or has_edge)


def judge_instead(match: Match, index: int, move: Move) -> Verdict:
    """Judge a move that is tried in the place of the one with this index."""
    return Coaching(match).judge(index, move)


def moments_by_move(match: Match, skip: int = 0) -> Iterator[Moment | None]:
    """Yield for each move what the coach has to say of it, which is mostly nothing."""
    coaching = Coaching(match)
    for index in range(skip, len(match.history)):
        verdict = coaching.judge(index)
        yield Moment(index, match.history[index].seat, verdict) if verdict else None


def worst_mistakes(moments: Iterable[Moment | None]) -> list[tuple[Moment, Fault]]:
    """Return a few mistakes of each seat, the worst first."""
    faults = ((each, each.verdict) for each in moments if each and isinstance(each.verdict, Fault))
    counts, worst = Counter[int](), []
    for moment, fault in sorted(faults, key=lambda pair: -round(pair[1].loss, _DIGITS)):
        counts[moment.seat] += 1
        if fault.is_mistake and counts[moment.seat] <= MISTAKES_PER_SEAT:
            worst.append((moment, fault))
    return worst


def best_moves(moments: Iterable[Moment | None]) -> list[Moment]:
    """Return the best move of each seat that made a notable one."""
    praised = ((each.verdict.merit, each) for each in moments if each and isinstance(each.verdict, Praise))
    ranked = sorted(praised, key=lambda pair: round(pair[0], _DIGITS))
    return list({moment.seat: moment for _, moment in ranked}.values())
