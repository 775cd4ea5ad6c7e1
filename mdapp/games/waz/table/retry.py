"""Trying a move of Waz Baraz again."""

from functools import partial

from mdapp.games.waz.rules.moves import EndTurn
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.prompt import PromptAction


class WazRetryPresenter(WazPresenter):
    def _end_turn_or_prompt_guess(self) -> None:
        """Always ask, as whether to guess is the very decision that is tried again."""
        table = self.table
        sentence = translate("WazTable", "{name}, do you want to guess?").format(name=table.mover)
        #: A button: the player doesn't want to guess yet.
        wait = PromptAction(translate("WazTable", "Not yet"), partial(table.play, EndTurn()))
        table.ask(sentence, self.accessible_items(table.view), [self._guess_button_action(), wait])
