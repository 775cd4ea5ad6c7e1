"""A finished game shown with its notebook open or shut, whatever its options say."""

from dataclasses import replace

from mdapp.core.match import Match
from mdapp.core.seats import Seats
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.play import WazRules
from mdapp.games.waz.rules.state import State, View


class _NotebookRules(WazRules):
    """Sets the notebook in the view, since a team's level forbids changing the option."""

    def __init__(self, *, is_open: bool) -> None:
        self._change = Options(notebook=is_open)

    def initial_state(self, seats: Seats, options: Options) -> State:
        view = super().initial_state(seats, options).view
        return State(replace(view, options=view.options.updated_with(self._change)))


def with_notebook(match: Match[State, View]) -> Match[State, View]:
    """For a move that is tried again, long after its clues were given."""
    return Match(match.game, match.seats, match.options, rules=_NotebookRules(is_open=True))


def without_notebook(match: Match[State, View]) -> Match[State, View]:
    """For the replay, whose chart takes the notebook's place."""
    return Match(match.game, match.seats, match.options, rules=_NotebookRules(is_open=False))
