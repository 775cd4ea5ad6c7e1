"""Trying a move of Waz Baraz again, with the round's clues drawn on the circle."""

from dataclasses import replace
from functools import partial

from mdapp.core.match import Match
from mdapp.core.seats import Seats
from mdapp.games.waz.rules.moves import EndTurn, Options
from mdapp.games.waz.rules.play import WazRules
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.prompt import PromptAction


class _NotebookRules(WazRules):
    """The rules with the notebook open, which a team's level may forbid as an option."""

    def initial_state(self, seats: Seats, options: Options) -> State:
        view = super().initial_state(seats, options).view
        return State(replace(view, options=view.options.updated_with(Options(notebook=True))))


def with_notebook(match: Match[State, View]) -> Match[State, View]:
    return Match(match.game, match.seats, match.options, rules=_NotebookRules())


class WazRetryPresenter(WazPresenter):
    def _end_turn_or_prompt_guess(self) -> None:
        """Always ask, as whether to guess is the very decision that is tried again."""
        table = self.table
        sentence = translate("WazTable", "{name}, do you want to guess?").format(name=table.mover)
        wait = PromptAction(translate("WazTable", "Not yet"), partial(table.play, EndTurn()))
        table.ask(sentence, self.accessible_items(table.view), [self._guess_button_action(), wait])
