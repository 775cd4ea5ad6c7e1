"""Trying a move of Magnetic Chess again, with all the time in the world."""

from dataclasses import replace

from mdapp.core.match import Match
from mdapp.games.magnets.rules.moves import Options
from mdapp.games.magnets.rules.play import MagnetRules
from mdapp.games.magnets.rules.state import View


class _UntimedRules(MagnetRules):
    """The rules of a timed game, which still take its lost turns, but show the table no clock."""

    def is_timed(self, options: Options) -> bool:
        return False

    def view(self, state: View, seat: int | None) -> View:
        return replace(state, options=state.options.updated_with(Options(seconds=None)))


def without_clock(match: Match[View, View]) -> Match[View, View]:
    is_timed = match.rules.is_timed(match.options)
    return Match(match.game, match.seats, match.options, rules=_UntimedRules() if is_timed else None)
