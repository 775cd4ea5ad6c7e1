"""Where a turn of Magic Dance ends."""

from mdapp.core.events import Events
from mdapp.core.schema import Move
from mdapp.games.dance.rules.moves import Look, Remind, Roll


def ends_turn(move: Move, _events: Events) -> bool:
    return not isinstance(move, Roll | Remind | Look)
