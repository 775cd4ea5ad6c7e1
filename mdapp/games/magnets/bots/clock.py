"""The clock of a timed game between computers, with no window to run it."""

from mdapp.core.match import Clock, Match
from mdapp.games.magnets.rules.moves import TimeUp
from mdapp.games.magnets.rules.state import View


def charge_clock(match: Match[View, View]) -> TimeUp | None:
    """Take a computer's turn off the clock. If time runs out before it has moved, that is the move."""
    options = match.view().options
    if not options.seconds:
        return None
    used = min(options.seconds, (len(match.history) + 1) * match.rules.thinking_seconds(options))
    match.update_metadata(clock=Clock(used=round(used, 3)))
    return TimeUp() if used == options.seconds else None
