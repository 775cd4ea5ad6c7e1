"""Finds the moves of a finished game that show that a player had lost track of the witches."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from mdapp.core.match import Match, PlayedMove
from mdapp.games.dance.rules.choices import allowed_takeoff_cliffs, why_illegal
from mdapp.games.dance.rules.events import (
    AllRevealed,
    Entered,
    Moved,
    PeekResult,
    PeekShown,
    ReachedCliff,
    Rolled,
    Shoved,
    TurnedBack,
)
from mdapp.games.dance.rules.moves import MoveWitch, ShowAllWitches, Takeoff
from mdapp.games.dance.rules.state import State, View


class MistakeKind(Enum):
    WRONG_WITCH = auto()  # took off with a witch who did not have the cliff's colour
    MOVED_PAST = auto()  # moved a witch on who could have taken off
    MISSED_WIN = auto()  # left the winning witch standing


@dataclass(frozen=True)
class MemoryMistake:
    """In move `index`, `seat` mistook the witch on `space`, last seen unmasked `turns_unseen` turns ago."""

    index: int
    seat: int
    kind: MistakeKind
    space: int
    turns_unseen: int


def find_memory_mistakes(match: Match[State, View]) -> Iterator[MemoryMistake]:
    seen: dict[int, list[int]] = {}  # by space, the turn on which each seat last saw that witch's colour
    turn = 0
    for index, played in enumerate(match.history):
        turn += isinstance(played.events[0], Rolled)
        # Nobody can lose track of a witch who shows her colour.
        if (found := _mistake_in_move(played)) and found[1] not in played.before.view.showing:
            kind, space = found
            yield MemoryMistake(index, played.seat, kind, space, turn - seen[space][played.seat])
        _update_last_seen_turns(seen, played, [turn] * len(match.seats))


def _mistake_in_move(played: PlayedMove[State]) -> tuple[MistakeKind, int] | None:
    state = played.before
    view, move, event = state.view, played.move, played.events[0]
    if isinstance(event, ReachedCliff):
        return None if event.colour == event.cliff else (MistakeKind.WRONG_WITCH, event.space)
    if view.die is None or isinstance(move, ShowAllWitches):
        return None
    if isinstance(move, MoveWitch) and _could_fly_home(state, move.space):
        return MistakeKind.MOVED_PAST, move.space
    if view.is_one_from_winning:
        ready = (space for space in sorted(state.circle) if _could_fly_home(state, space))
        return next(((MistakeKind.MISSED_WIN, space) for space in ready), None)
    return None


def _could_fly_home(state: State, space: int) -> bool:
    colour = state.circle[space]
    is_allowed = colour in allowed_takeoff_cliffs(state.view)  # first, as a move is slow to build
    return is_allowed and why_illegal(state.view, Takeoff(space=space, strip=colour)) is None


def _update_last_seen_turns(seen: dict[int, list[int]], played: PlayedMove[State], now: list[int]) -> None:
    for event in played.events:
        match event:
            case Entered(path=path):
                seen[path[-1]] = list(now)
            case Moved(space=space, path=path):
                seen[path[-1]] = seen.pop(space)
            case Shoved(hops=hops) | TurnedBack(hops=hops):
                seen[hops[-1]] = list(now)
            case PeekShown(space=space):
                seen[space] = list(now)
            case PeekResult(seat=seat, space=space):
                seen[space][seat] = now[seat]
            case AllRevealed(circle=circle):
                seen.update({space: list(now) for space, _ in circle})
