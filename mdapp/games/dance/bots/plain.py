"""The move for a little one's hint in a race: straight for home, with no bluff and no spoiling."""

from collections.abc import Mapping

from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View


def choose_plain_move(view: View, circle: Mapping[int, Colour]) -> Move:
    """Return a right takeoff, or else a move of the player's own leading witch, or else a harmless one."""
    own = view.colours[view.turn]

    def rank(move: Move) -> tuple[int, int]:
        match move:
            case Takeoff(space=space, strip=cliff):
                return (0 if circle[space] == cliff else 5), 0
            case MoveWitch(space=space):
                assert view.die
                way = min_takeoff_roll(space, circle[space])
                if _is_harmful_shove(circle, (space + view.die) % SPACES, own):
                    return 3, way
                if circle[space] == own:
                    return (1 if way > view.die else 3), way
                return 2, -way
        return (4 if isinstance(move, Peek) else 0), 0

    return min(legal_moves(view), key=rank)


def _is_harmful_shove(circle: Mapping[int, Colour], space: int, own: Colour) -> bool:
    """True if landing here shoves the player's own witch, or a rival's back to just before her cliff."""
    if (colour := circle.get(space)) is None:
        return False
    landing = shove_hops(space, circle)[-1]
    return colour == own or min_takeoff_roll(landing, colour) < min_takeoff_roll(space, colour)
