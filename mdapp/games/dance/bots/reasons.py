"""The sentences that explain why a suggested move is good."""

from collections.abc import Mapping

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.bots.team import Circle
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

TEAM_TAKE_OFF = phrase("Dance", "This witch has that cliff's colour, so she can go home.")
TEAM_GAMBLE = phrase("Dance", "This witch may have that cliff's colour. It's worth the risk.")
TEAM_PEEK = phrase("Dance", "A peek costs one step, and a wrong takeoff costs four.")
TEAM_SHOVE = phrase("Dance", "This shoves a witch back to where her cliff is near.")
TEAM_IN_REACH = phrase("Dance", "Next turn, this witch may reach her cliff.")
TEAM_ADVANCE = phrase("Dance", "This roll takes her well on the way to her cliff.")

PLAIN_ENTER = phrase("Dance", "This witch wants to dance!")
PLAIN_TAKE_OFF = phrase("Dance", "She can go home!")
PLAIN_ADVANCE = phrase("Dance", "She gets closer to home!")
PLAIN_PEEK = phrase("Dance", "Let's see her colour!")
PLAIN_WAIT = phrase("Dance", "The other witches can wait.")

_ONE_ROLL = 6
_SURE = 0.9  # the chance from which a witch's colour counts as known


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


def explain_team_move(view: View, circle: Circle, move: Move) -> Phrase:
    """Return why a move is good for a team, given what the player knows of the witches."""
    match move:
        case EnterWitch():
            return ENTER
        case Takeoff(space=space, strip=cliff):
            return TEAM_TAKE_OFF if circle[space][cliff] >= _SURE else TEAM_GAMBLE
        case Peek():
            return TEAM_PEEK
    assert isinstance(move, MoveWitch)
    assert view.die is not None
    colours = {space: max(odds, key=odds.__getitem__) for space, odds in circle.items()}
    goal, way = (move.space + view.die) % SPACES, min_takeoff_roll(move.space, colours[move.space]) - view.die
    if goal in colours and _is_shoved_nearer(view, move.space, colours[goal]):
        return TEAM_SHOVE
    if way <= 0 or goal in colours:
        return LEAST_HARM
    return TEAM_IN_REACH if way <= _ONE_ROLL else TEAM_ADVANCE


def explain_plainly(view: View, circle: Mapping[int, Colour], move: Move) -> Phrase:
    """Return why a move is good, in a few words that a small child can follow."""
    match move:
        case EnterWitch():
            return PLAIN_ENTER
        case Takeoff():
            return PLAIN_TAKE_OFF
        case Peek():
            return PLAIN_PEEK
    assert isinstance(move, MoveWitch)
    assert view.die is not None
    colour = circle[move.space]
    is_ours = view.dawn or colour == view.colours[view.turn]
    return PLAIN_ADVANCE if is_ours and min_takeoff_roll(move.space, colour) > view.die else PLAIN_WAIT


def _is_shoved_nearer(view: View, space: int, shoved: Colour) -> bool:
    """True if moving the witch on `space` shoves one of this colour to where she has less far to go."""
    assert view.die is not None
    goal = (space + view.die) % SPACES
    return min_takeoff_roll(shove_hops(goal, view.taken - {space})[-1], shoved) < min_takeoff_roll(
        goal, shoved
    )


def _explain_witch_move(view: View, circle: Mapping[int, Colour], space: int) -> Phrase:
    assert view.die is not None
    own, colour, goal = view.colours[view.turn], circle[space], (space + view.die) % SPACES
    way = min_takeoff_roll(space, colour)
    is_past = way <= view.die
    is_rivals = colour != own and colour in view.colours
    if is_past and is_rivals:
        return SEND_PAST
    if shoved := circle.get(goal):
        is_nearer = _is_shoved_nearer(view, space, shoved)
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
