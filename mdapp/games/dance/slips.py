"""The moves of a finished game that show that somebody had lost track of the witches."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from mdapp.core.match import Match, Played
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.events import Entered, Glimpsed, Reminded, Rolled, Shoved, TookOff, Walked
from mdapp.games.dance.rules.moves import Remind, Step, Takeoff
from mdapp.games.dance.rules.state import State, View


class Kind(Enum):
    WRONG_WITCH = auto()  # flew one who counted for somebody else
    WALKED_PAST = auto()  # walked on with one who could have flown home
    MISSED_WIN = auto()  # left the winning witch standing


@dataclass(frozen=True)
class Slip:
    """With `history[index]`, `seat` mistook the witch on `space`, last shown to him `unseen` turns before."""

    index: int
    seat: int
    kind: Kind
    space: int
    unseen: int


def slips(match: Match[State, View]) -> Iterator[Slip]:
    seen: dict[int, list[int]] = {}  # by space, the turn on which each seat last saw that witch's colour
    turn = 0
    for index, played in enumerate(match.history):
        turn += isinstance(played.events[0], Rolled)
        # Nobody can lose track of a witch who shows her colour.
        if (found := _slip(played)) and found[1] not in played.before.view.showing:
            kind, space = found
            yield Slip(index, played.seat, kind, space, turn - seen[space][played.seat])
        _watch(seen, played, [turn] * len(match.seats))


def _slip(played: Played[State]) -> tuple[Kind, int] | None:
    state = played.before
    view, move, event = state.view, played.move, played.events[0]
    if isinstance(event, TookOff):
        return None if event.scorer == played.seat else (Kind.WRONG_WITCH, event.space)
    if view.die is None or isinstance(move, Remind):
        return None
    takeoffs = (each for each in legal_moves(view) if isinstance(each, Takeoff))
    ready = [each.space for each in takeoffs if state.circle[each.space] == each.strip]
    if isinstance(move, Step) and move.space in ready:
        return Kind.WALKED_PAST, move.space
    if ready and len(view.strips[played.seat]) == view.goal - 1:
        return Kind.MISSED_WIN, ready[0]
    return None


def _watch(seen: dict[int, list[int]], played: Played[State], now: list[int]) -> None:
    for event in played.events:
        match event:
            case Entered(path=path):
                seen[path[-1]] = list(now)
            case Walked(space=space, path=path):
                seen[path[-1]] = seen.pop(space)
            case Shoved(hops=hops):
                seen[hops[-1]] = list(now)
            case Glimpsed(seat=seat, space=space):
                seen[space][seat] = now[seat]
            case Reminded(circle=circle):
                seen.update({space: list(now) for space, _ in circle})
