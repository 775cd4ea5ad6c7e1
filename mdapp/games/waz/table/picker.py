"""Picking a set of witches on the circle: the Master's secret choice, and a guess."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mdapp.core.phrases import Phrase, phrase
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.moves import Guess, PickSecrets
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.table import spots, voice, words
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.gamepad.spoken_names import continue_cue
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction

Picks = tuple[int, ...]


class WitchPicker:
    """Prompts a player to pick witches. Picks live only in the current prompt, so the next forgets them."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene

    def prompt_master_to_pick(self) -> None:
        table, view = self._table, self._table.view
        if not table.privacy.is_needed:
            self._ask_secret_witches()
            return
        purpose = translate("WazTable", "The Master is picking the secret witches.")
        begin = partial(table.privacy.begin_private_mode, view.master, purpose, self._ask_secret_witches)
        in_secret = PromptAction(
            translate("WazTable", "Pick in secret"), begin, primary=True, icon="common/eye_closed"
        )
        refusal = translate("WazTable", "Everybody can see! Press “Pick in secret” first.")
        text = phrase("WazTable", "{name}, you're the Master! Pick %n secret witches.")
        sentence = tr_phrase(text.fill(view.options.secrets, name=table.mover))
        cue = continue_cue(sentence, table.services.button_names)
        actions = [in_secret, self._random_pick_action()]
        table.ask(sentence, spots.read_only_spots(view, refusal), actions, cue=cue)

    def _random_pick_action(self, picks: Picks = ()) -> PromptAction:
        def choose() -> None:
            witches = self._table.services.dice.sample(circle.WITCHES, self._table.view.options.secrets)
            self._submit_secret_witches(tuple(sorted(witches)))

        return PromptAction(
            translate("WazTable", "Pick for me"), None if picks else choose, icon="waz/cauldron"
        )

    def _ask_secret_witches(self, picks: Picks = (), last: int | None = None) -> None:
        self._scene.mark_picked_witches(picks, shade_the_rest=False)
        text = phrase("WazTable", "{name}, pick %n secret witches.")
        submit = partial(self._submit_secret_witches, picks)
        #: Confirms the Master's secret witches.
        hide = PromptAction(translate("WazTable", "Done"), submit, primary=True, icon="waz/lid")
        actions = [hide, self._random_pick_action(picks)]
        self.prompt_for_picks(text, picks, last, self._ask_secret_witches, actions, self._table.restart_turn)

    def _submit_secret_witches(self, picks: Picks) -> None:
        self._scene.show_view(self._table.view)  # the picks are gone before anybody looks again
        self._table.play(PickSecrets(witches=picks))

    def prompt_for_guess(self, back: Callable[[], None], picks: Picks = (), last: int | None = None) -> None:
        view = self._table.view
        self._scene.mark_picked_witches(picks, shade_the_rest=len(picks) == view.options.secrets)
        self._scene.show_guess_stakes_note(view)
        if last is None:
            self._table.announce(join_sentences(*words.describe_guess_stakes(view)), "")
        text = phrase("WazTable", "{name}, pick %n witches for your guess.")
        if view.is_wrong_guess_fatal:
            text = phrase("WazTable", "Pick %n witches. Guess wrong, and you lose!")
        actions = [
            self.guess_action(picks),
            #: A button that cancels a guess.
            PromptAction(translate("WazTable", "Back"), back, icon="frame/back", control=Control.BACK),
        ]
        self.prompt_for_picks(text, picks, last, partial(self.prompt_for_guess, back), actions, back)

    def guess_action(self, picks: Picks) -> PromptAction:
        """Return the button that submits these picks as a guess."""
        guess = partial(self._table.play, Guess(witches=picks))
        text = translate("WazTable", "That's my guess")
        return PromptAction(text, guess, primary=True, icon="common/tick", control=Control.NORTH)

    def prompt_for_picks(
        self,
        text: Phrase,
        picks: Picks,
        last: int | None,
        again: Callable[[Picks, int], None],
        actions: list[PromptAction],
        cancel: Callable[[], None] | None,
    ) -> None:
        """Ask for a set of witches. A press toggles one, and one too many replaces the oldest pick.

        The first of the `actions` confirms the set, and is disabled until that is complete.
        """
        count = self._table.view.options.secrets

        def toggle(witch: int) -> None:
            others = tuple(pick for pick in picks if pick != witch)
            again(others if witch in picks else (*picks, witch)[-count:], witch)

        is_secret, is_complete = self._table.view.phase is RoundPhase.CHOOSE, len(picks) == count
        witches = spots.witch_spots(self._scene, toggle, picks, is_secret=is_secret)
        if not is_complete:
            actions = [replace(actions[0], act=None), *actions[1:]]
        sentence = tr_phrase(text.fill(count, name=self._table.mover))
        cue = voice.picks_cue(sentence, self._table.services.button_names, is_guess=not is_secret)
        focus = witches[last - 1] if last else None
        self._table.ask(sentence, witches, actions, cancel=cancel, focus=focus, cue=cue)
        if is_complete:
            self._table.frame.focus_confirmation()
