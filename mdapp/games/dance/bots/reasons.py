"""The sentences that explain why a suggested move is good."""

from collections.abc import Mapping

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View

ANY_MOVE = phrase("Dance", "Why not try this one?")
ENTER = phrase("Dance", "Your witch is waiting, so she must join the dance first.")
ENTER_NEUTRAL = phrase("Dance", "A 6 brings in a neutral witch, and this one suits you best.")
TAKE_OFF = phrase("Dance", "She is yours, and she can reach your cliff. Let her fly!")
TAKE_OFF_NEUTRAL = phrase("Dance", "She has the colour of that cliff, so she will count for you.")
PEEK = phrase("Dance", "No step helps much just now, so find out who she is.")
SHOVE_HOME = phrase("Dance", "She bumps your own witch back, to where she can soon fly home.")
SHOVE_RIVAL = phrase("Dance", "She bumps somebody else's witch away from her cliff.")
SEND_PAST = phrase("Dance", "She is not yours. She will miss her cliff, and must go all the way round!")
IN_REACH = phrase("Dance", "She is yours, and next time she may fly home.")
ADVANCE = phrase("Dance", "She is yours, and she gets closer to your cliff.")
ADVANCE_NEUTRAL = phrase("Dance", "She is neutral, and gets closer to her cliff. You can fly her from there.")
LEAST_HARM = phrase("Dance", "No move is good just now, and this one does the least harm.")
BLUFF = phrase("Dance", "She is not yours. Move her to fool the others, while yours wait in good places.")

_ONE_ROLL = 6


def explain_move(view: View, circle: Mapping[int, Colour], move: Move) -> Phrase:
    """Return why a suggested move is good, given the colours that the player remembers in `circle`."""
    own = view.colours[view.turn]
    match move:
        case EnterWitch(colour=colour):
            return ENTER if colour == own else ENTER_NEUTRAL
        case Takeoff(strip=cliff):
            return TAKE_OFF if cliff == own else TAKE_OFF_NEUTRAL
        case Peek():
            return PEEK
    assert isinstance(move, MoveWitch)
    return _explain_witch_move(view, circle, move.space)


def _explain_witch_move(view: View, circle: Mapping[int, Colour], space: int) -> Phrase:
    assert view.die is not None
    own, colour, goal = view.colours[view.turn], circle[space], (space + view.die) % SPACES
    way = min_takeoff_roll(space, colour)
    is_past = way <= view.die
    is_rivals = colour != own and colour in view.colours
    if is_past and is_rivals:
        return SEND_PAST
    if shoved := circle.get(goal):
        landing = shove_hops(goal, view.taken - {space})[-1]
        is_nearer = min_takeoff_roll(landing, shoved) < min_takeoff_roll(goal, shoved)
        if shoved == own and is_nearer:
            return SHOVE_HOME
        if shoved != own and shoved in view.colours and not is_nearer:
            return SHOVE_RIVAL
    if is_past or shoved == own:
        return LEAST_HARM
    if is_rivals:
        return BLUFF
    if colour != own:
        return ADVANCE_NEUTRAL
    return IN_REACH if way - view.die <= _ONE_ROLL else ADVANCE
