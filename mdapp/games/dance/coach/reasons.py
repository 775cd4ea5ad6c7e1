"""The sentences that say why a move was a mistake, or a good one."""

from collections.abc import Mapping

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.coach.sightings import Sightings
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View

SHOWN_AS = {
    Colour.BLUE: phrase("DanceCoach", "This witch showed she was blue %n turns ago."),
    Colour.LIGHT_BLUE: phrase("DanceCoach", "This witch showed she was light blue %n turns ago."),
    Colour.RED: phrase("DanceCoach", "This witch showed she was red %n turns ago."),
    Colour.GREEN: phrase("DanceCoach", "This witch showed she was green %n turns ago."),
    Colour.YELLOW: phrase("DanceCoach", "This witch showed she was yellow %n turns ago."),
    Colour.PINK: phrase("DanceCoach", "This witch showed she was pink %n turns ago."),
}
WRONG_CLIFF = phrase("DanceCoach", "This witch's colour didn't match the cliff.")
MISSED_WIN = phrase("DanceCoach", "A witch was ready to take off and win the game.")
MISSED_TAKEOFF = phrase("DanceCoach", "A witch was ready to take off.")
MOVED_PAST = phrase("DanceCoach", "This witch went past her cliff, and had to go all the way round again.")
LEFT_A_WIN = phrase("DanceCoach", "A rival was about to win. A different move would have stopped that rival.")
HELPED_A_RIVAL = phrase("DanceCoach", "After this move, a rival could take off with one roll.")
SHOVED_OWN = phrase("DanceCoach", "This move shoved your own witch back.")
SHOVED_AWAY = phrase("DanceCoach", "This move shoved a witch further from her cliff.")
MISSED_SPOILING = phrase("DanceCoach", "A different move would have sent a rival's witch a long way back.")
MISSED_SHORT_CUT = phrase("DanceCoach", "A shove would have put a witch close to her cliff.")
MISSED_REACH = phrase("DanceCoach", "A different move would have put a witch close to her cliff.")
MOVED_A_RIVAL = phrase("DanceCoach", "This move helped a rival more than it helped you.")
SLOWER = phrase("DanceCoach", "A different move would have brought the witches home sooner.")

REMEMBERED = phrase("DanceCoach", "That's the right witch, at the right cliff.")
STOPPED_A_WIN = phrase("DanceCoach", "This move stops a rival who was about to win.")
SPOILT = phrase("DanceCoach", "This move sends a rival's witch a long way back.")
SHORT_CUT = phrase("DanceCoach", "This shove puts a witch close to her cliff.")
IN_REACH = phrase("DanceCoach", "Now this witch can reach her cliff with one roll.")
ADVANCED = phrase("DanceCoach", "That's the right witch to move towards her cliff.")

_ONE_ROLL = 6


class _Effects:
    """For each witch that a move shifts, the roll that she needs to take off."""

    def __init__(self, view: View, circle: Mapping[int, Colour], move: Move) -> None:
        self.own: list[tuple[int, int]] = []  # before and after, for the witches who count for the player
        self.rivals: list[tuple[int, int]] = []
        self.stops_a_win = False
        self._view = view
        if isinstance(move, MoveWitch):
            assert view.die
            goal = (move.space + view.die) % SPACES
            self._add(circle[move.space], move.space, goal)
            if goal in circle:
                self._add(circle[goal], goal, shove_hops(goal, view.taken - {move.space})[-1])

    @property
    def is_short_cut(self) -> bool:
        return any(now <= 2 * _ONE_ROLL < then - _ONE_ROLL for then, now in self.own)

    @property
    def is_spoiling(self) -> bool:
        return any(now > then and then <= 2 * _ONE_ROLL for then, now in self.rivals)

    @property
    def is_in_reach(self) -> bool:
        return any(now <= _ONE_ROLL < then for then, now in self.own)

    def _add(self, colour: Colour, start: int, end: int) -> None:
        view, way = self._view, (min_takeoff_roll(start, colour), min_takeoff_roll(end, colour))
        is_neutral = colour in view.options.neutrals
        if view.dawn or colour == view.colours[view.turn]:
            self.own.append(way)
            return
        # A neutral witch in reach is the rival's, who rolls next.
        rival = 1 - view.turn if is_neutral else view.seat_of(colour)
        self.rivals.append(way)
        self.stops_a_win |= len(view.cliffs[rival]) == view.goal - 1 and way[0] <= _ONE_ROLL < way[1]


def plain_slip(view: View, sightings: Sightings, move: Move, better: Move) -> Phrase | None:
    """Return the reason against a move that lost track of a witch, or none for any other."""
    circle = sightings.circle
    if isinstance(move, Takeoff):
        is_right = circle[move.space] == move.strip
        return None if is_right else _last_shown(view, sightings, move.space) or WRONG_CLIFF
    is_takeoff_missed = isinstance(better, Takeoff)
    if is_takeoff_missed and view.is_one_from_winning:
        return MISSED_WIN
    if isinstance(move, MoveWitch) and move != better:
        colour, die = circle[move.space], view.die or 0
        if (view.dawn or colour == view.colours[view.turn]) and min_takeoff_roll(move.space, colour) <= die:
            return MOVED_PAST
    return MISSED_TAKEOFF if is_takeoff_missed else None


def _last_shown(view: View, sightings: Sightings, space: int) -> Phrase | None:
    turns = 0 if space in view.showing else sightings.turns_unseen(space)
    return SHOWN_AS[sightings.circle[space]].fill(turns) if turns else None


def missed_chance(view: View, sightings: Sightings, move: Move, better: Move) -> Phrase:
    """Return what a move did wrong, or what the better one would have done."""
    did, could = (_Effects(view, sightings.circle, each) for each in (move, better))
    needless_peek = _last_shown(view, sightings, move.at) if isinstance(move, Peek) else None
    reasons = (
        (could.stops_a_win and not did.stops_a_win, LEFT_A_WIN),
        (any(now < then and now <= _ONE_ROLL for then, now in did.rivals), HELPED_A_RIVAL),
        (any(now > then for then, now in did.own), SHOVED_AWAY if view.dawn else SHOVED_OWN),
        (could.is_short_cut and not did.is_short_cut, MISSED_SHORT_CUT),
        (could.is_spoiling and not did.is_spoiling, MISSED_SPOILING),
        (could.is_in_reach and not did.is_in_reach, MISSED_REACH),
        (not did.own and any(now < then for then, now in did.rivals), MOVED_A_RIVAL),
    )
    return next((reason for applies, reason in reasons if applies), needless_peek or SLOWER)


def praise(view: View, circle: Mapping[int, Colour], move: Move) -> Phrase | None:
    """Return what is good about a good move, if that can be said simply."""
    did = _Effects(view, circle, move)
    reasons = (
        (isinstance(move, Takeoff), REMEMBERED),
        (did.stops_a_win, STOPPED_A_WIN),
        (did.is_short_cut, SHORT_CUT),
        (did.is_spoiling, SPOILT),
        (did.is_in_reach, IN_REACH),
        (bool(did.own) and all(now < then for then, now in did.own), ADVANCED),
    )
    return next((reason for applies, reason in reasons if applies), None)
