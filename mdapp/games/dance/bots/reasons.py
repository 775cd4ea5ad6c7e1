"""The sentences that explain why a suggested move is good."""

from collections.abc import Mapping

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.bots.team import Circle
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View

ANY_MOVE = phrase("Dance", "Why not try this move?")
ENTER = phrase("Dance", "Your witch is waiting, so bring her in first.")
ENTER_NEUTRAL = phrase("Dance", "When you roll a 6, a neutral witch comes in. This colour is best for you.")
TAKE_OFF = phrase("Dance", "This witch is yours, and she can reach your cliff!")
TAKE_OFF_NEUTRAL = phrase(
    "Dance", "This witch is the same colour as that cliff. Take off there, and she counts for you."
)
PEEK = phrase("Dance", "No move helps much now, so peek at this witch.")
SHOVE_HOME = phrase("Dance", "This move shoves your own witch back, close to your cliff.")
SHOVE_RIVAL = phrase("Dance", "This move shoves a rival's witch away from her cliff.")
SEND_PAST = phrase(
    "Dance", "This witch isn't yours. Move her past her cliff, so she has to go all the way round again!"
)
IN_REACH = phrase("Dance", "This witch is yours, and she might take off next turn.")
ADVANCE = phrase("Dance", "This witch is yours. Move her closer to your cliff.")
ADVANCE_NEUTRAL = phrase("Dance", "This witch is neutral. She can take off from her own cliff.")
LEAST_HARM = phrase("Dance", "There's no good move right now. This move does the least harm.")
BLUFF = phrase("Dance", "This witch isn't yours. Move her, so your own witches can stay on good spaces.")

TEAM_TAKE_OFF = phrase("Dance", "This witch is the same colour as that cliff, so she'll get home.")
TEAM_GAMBLE = phrase(
    "Dance", "This witch might be the same colour as that cliff. Taking off is worth the risk."
)
TEAM_PEEK = phrase(
    "Dance", "A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps."
)
TEAM_SHOVE = phrase("Dance", "This move shoves a witch back, close to her cliff.")
TEAM_IN_REACH = phrase("Dance", "This witch might reach her cliff next turn.")
TEAM_ADVANCE = phrase("Dance", "This roll takes this witch a long way towards her cliff.")

PLAIN_ENTER = phrase("Dance", "This witch wants to dance!")
PLAIN_TAKE_OFF = phrase("Dance", "This witch can take off!")
PLAIN_ADVANCE = phrase("Dance", "This witch gets closer to home!")
PLAIN_PEEK = phrase("Dance", "Let's peek at this witch!")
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
        case Takeoff(strip=cliff):
            return TAKE_OFF_NEUTRAL if cliff in view.options.neutrals else PLAIN_TAKE_OFF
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
