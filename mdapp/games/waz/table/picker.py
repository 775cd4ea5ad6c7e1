"""Picking a set of witches on the circle: the Master's secret choice, and a guess."""

from collections.abc import Callable
from functools import partial

from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.moves import Guess, PickSecrets
from mdapp.games.waz.rules.state import TurnPhase, View
from mdapp.games.waz.table import spots
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction

Picks = tuple[int, ...]


class WitchPicker:
    """Prompts a player to pick witches. Picks live only in the current prompt, so the next forgets them."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene

    def prompt_master_to_pick(self) -> None:
        if not self._table.privacy.is_needed:
            self._ask_secret_witches()
            return
        purpose = translate("WazTable", "The Master is about to choose the witches.")
        in_secret = partial(
            self._table.privacy.begin_private_mode, self._table.view.master, purpose, self._ask_secret_witches
        )
        sentence = translate("WazTable", "{name}, you are the Master. Choose {count} witches.")
        self._table.ask(
            sentence.format(name=self._table.mover, count=self._table.view.options.secrets),
            spots.read_only_spots(
                self._table.view, translate("WazTable", "Everybody can see! Press “Choose in secret”.")
            ),
            [
                PromptAction(translate("WazTable", "Choose in secret"), in_secret, primary=True),
                self._random_pick_action(),
            ],
        )

    def _random_pick_action(self, picks: Picks = ()) -> PromptAction:
        def choose() -> None:
            witches = self._table.services.dice.sample(circle.WITCHES, self._table.view.options.secrets)
            self._submit_secret_witches(tuple(sorted(witches)))

        return PromptAction(translate("WazTable", "Let the cauldron choose"), None if picks else choose)

    def _ask_secret_witches(self, picks: Picks = (), last: int | None = None) -> None:
        self._scene.mark_picked_witches(picks, shade_the_rest=False)
        sentence = translate(
            "WazTable", "{name}, secretly pick the {count} witches that the others must find."
        )
        confirm = PromptAction(
            translate("WazTable", "Hide them"), partial(self._submit_secret_witches, picks), primary=True
        )
        self.prompt_for_picks(
            sentence,
            picks,
            last,
            self._ask_secret_witches,
            confirm,
            self._random_pick_action(picks),
            self._table.restart_turn,
        )

    def _submit_secret_witches(self, picks: Picks) -> None:
        self._scene.show_view(self._table.view)  # the picks are gone before anybody looks again
        self._table.play(PickSecrets(witches=picks))

    def prompt_for_guess(self, back: Callable[[], None], picks: Picks = (), last: int | None = None) -> None:
        view = self._table.view
        self._scene.mark_picked_witches(picks, shade_the_rest=len(picks) == view.options.secrets)
        self._scene.show_guess_stakes_note(view)
        sentence = translate(
            "WazTable", "{name}, pick {count} witches. A wrong guess gives the Master 2 points."
        )
        if view.points_to_win(view.master) <= circle.WRONG_GUESS_POINTS:
            sentence = translate(
                "WazTable", "{name}, pick {count} witches. If you are wrong, the Master wins!"
            )
        confirm = PromptAction(
            translate("WazTable", "Name them"), partial(self._table.play, Guess(witches=picks)), primary=True
        )
        other = PromptAction(translate("WazTable", "Back"), back)
        self.prompt_for_picks(
            sentence, picks, last, partial(self.prompt_for_guess, back), confirm, other, back
        )

    def prompt_for_picks(
        self,
        sentence: str,
        picks: Picks,
        last: int | None,
        again: Callable[[Picks, int], None],
        confirm: PromptAction,
        other: PromptAction | None,
        cancel: Callable[[], None],
    ) -> None:
        """Ask for a set of witches. A press toggles one, and one too many replaces the oldest pick."""
        count = self._table.view.options.secrets

        def toggle(witch: int) -> None:
            others = tuple(pick for pick in picks if pick != witch)
            again(others if witch in picks else (*picks, witch)[-count:], witch)

        witches = spots.witch_spots(
            self._scene, toggle, picks, is_secret=self._table.view.phase is TurnPhase.CHOOSE
        )
        complete = len(picks) == count
        self._table.ask(
            sentence.format(name=self._table.mover, count=count),
            witches,
            [confirm if complete else PromptAction(confirm.text, None, primary=True), *filter(None, [other])],
            cancel=cancel,
            focus=witches[last - 1] if last else None,
        )
        if complete:
            self._table.frame.prompt.visible_buttons[0].setFocus()
