"""Which moves are legal. This depends only on what every player can see."""

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import NEUTRAL_WITCHES, min_takeoff_roll, safe_spaces
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Roll, Takeoff
from mdapp.games.dance.rules.state import View

ROLL_FIRST = phrase("Dance", "Roll the die first.")
ALREADY_ROLLED = phrase("Dance", "You've already rolled.")
MUST_ENTER = phrase("Dance", "Bring your own witch in first.")
MUST_ENTER_NEUTRAL = phrase("Dance", "You rolled a 6, so bring in a neutral witch.")
CANNOT_ENTER = phrase("Dance", "You can't bring in a witch of that colour.")
NO_WITCH = phrase("Dance", "There's no witch on that space.")
NOT_YOUR_CLIFF = phrase("Dance", "You can't take off from that cliff.")
TOO_FAR = phrase("Dance", "Your roll is too low to reach that cliff.")
PEEK_NEEDS_SIX = phrase("Dance", "You can only peek on a 6.")
SAFE = phrase("Dance", "That witch is on her shield, so you can't move her.")
TOO_SOON = phrase("Dance", "Nobody can take off until everybody has had two turns.")


def colours_due_to_enter(view: View) -> tuple[Colour, ...]:
    """Return the colours of which the player must bring a witch in, or none if any move is allowed."""
    neutrals = tuple(colour for colour in view.options.neutrals if view.waiting[colour])
    if view.die == 6 and neutrals:
        return neutrals
    return tuple(colour for colour in view.colours_of(view.turn) if view.waiting[colour])


def allowed_takeoff_cliffs(view: View) -> tuple[Colour, ...]:
    return tuple(view.waiting) if view.dawn else (view.colours[view.turn], *view.options.neutrals)


def safe_witches(view: View) -> set[int]:
    """Return the spaces of the witches whom this player must leave alone, unless there is no other."""
    others = (colour for colour in view.options.little_ones if colour != view.colours[view.turn])
    players = len(view.colours)
    safe = {at for colour in others for at in safe_spaces(colour, players) if view.showing.get(at) == colour}
    return safe if safe != view.taken else set()


def is_too_soon(view: View) -> bool:
    """True in the first two rounds of a game with a little one, when nobody may take off."""
    return bool(view.options.little_ones) and view.turns_played < 2 * len(view.colours)


def why_illegal(view: View, move: Move) -> Phrase | None:
    """Return the reason why a move is illegal, or `None` if it is legal."""
    if view.die is None:
        return None if isinstance(move, Roll) else ROLL_FIRST
    if isinstance(move, Roll):
        return ALREADY_ROLLED
    if due := colours_due_to_enter(view):
        if isinstance(move, EnterWitch) and move.colour in due:
            return None
        return MUST_ENTER_NEUTRAL if due[0] in view.options.neutrals else MUST_ENTER
    match move:
        case MoveWitch(space=space) | Takeoff(space=space) | Peek(at=space) if space not in view.taken:
            return NO_WITCH
        case MoveWitch(space=space) | Takeoff(space=space) if space in safe_witches(view):
            return SAFE
        case Takeoff() if is_too_soon(view):
            return TOO_SOON
        case Takeoff() if move.strip not in allowed_takeoff_cliffs(view):
            return NOT_YOUR_CLIFF
        case Takeoff() if view.die < min_takeoff_roll(move.space, move.strip):
            return TOO_FAR
        case Peek() if view.die != 6:
            return PEEK_NEEDS_SIX
        case EnterWitch():
            return CANNOT_ENTER
    return None


def legal_moves(view: View) -> list[Move]:
    """Return every legal move after a roll, in the order of the spaces."""
    candidates: list[Move] = [EnterWitch(colour=colour) for colour in colours_due_to_enter(view)]
    for space in sorted(view.taken):
        candidates += [MoveWitch(space=space), Peek(at=space)]
        candidates += [Takeoff(space=space, strip=cliff) for cliff in allowed_takeoff_cliffs(view)]
    return [move for move in candidates if why_illegal(view, move) is None]


def could_be_right(view: View, takeoff: Takeoff) -> bool:
    """Return false if everybody can see that the witch does not have the cliff's colour."""
    colour = takeoff.strip
    if takeoff.space in view.showing:
        return view.showing[takeoff.space] == colour
    in_sight = view.waiting[colour] + sum(view.cliffs, tuple(view.showing.values())).count(colour)
    return in_sight < (NEUTRAL_WITCHES if colour in view.options.neutrals else view.goal)
