"""Picking a set of witches on the circle: the Master's secret choice, and a guess."""

from collections.abc import Callable
from functools import partial

from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.moves import Choose, Guess
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.table import spots
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import Offer

Picks = tuple[int, ...]


class Picker:
    """The picks live only in the spots and buttons on offer, so the next question forgets them."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene

    def invite_master(self) -> None:
        if not self._table.privacy.is_needed:
            self._choose()
            return
        purpose = translate("WazTable", "The Master is about to choose the witches.")
        in_secret = partial(self._table.privacy.give_board, self._table.view.master, purpose, self._choose)
        sentence = translate("WazTable", "{name}, you are the Master. Choose {count} witches.")
        self._table.ask(
            sentence.format(name=self._table.mover, count=self._table.view.options.secrets),
            spots.surroundings(
                self._table.view, translate("WazTable", "Everybody can see! Press “Choose in secret”.")
            ),
            [
                Offer(translate("WazTable", "Choose in secret"), in_secret, primary=True),
                self._cauldrons_choice(),
            ],
        )

    def _cauldrons_choice(self, picks: Picks = ()) -> Offer:
        def choose() -> None:
            witches = self._table.services.dice.sample(circle.WITCHES, self._table.view.options.secrets)
            self._commit_choice(tuple(sorted(witches)))

        return Offer(translate("WazTable", "Let the cauldron choose"), None if picks else choose)

    def _choose(self, picks: Picks = (), last: int | None = None) -> None:
        self._scene.pick_out(picks, shade_the_rest=False)
        sentence = translate(
            "WazTable", "{name}, secretly pick the {count} witches that the others must find."
        )
        confirm = Offer(translate("WazTable", "Hide them"), partial(self._commit_choice, picks), primary=True)
        self.pick(
            sentence,
            picks,
            last,
            self._choose,
            confirm,
            self._cauldrons_choice(picks),
            self._table.restart_turn,
        )

    def _commit_choice(self, picks: Picks) -> None:
        self._scene.show(self._table.view)  # the picks are gone before anybody looks again
        self._table.play(Choose(witches=picks))

    def guess(self, back: Callable[[], None], picks: Picks = (), last: int | None = None) -> None:
        view = self._table.view
        self._scene.pick_out(picks, shade_the_rest=len(picks) == view.options.secrets)
        self._scene.remind_of_stakes(view)
        sentence = translate(
            "WazTable", "{name}, pick {count} witches. A wrong guess gives the Master 2 points."
        )
        if view.lacks(view.master) <= circle.WRONG_GUESS_POINTS:
            sentence = translate(
                "WazTable", "{name}, pick {count} witches. If you are wrong, the Master wins!"
            )
        confirm = Offer(
            translate("WazTable", "Name them"), partial(self._table.play, Guess(witches=picks)), primary=True
        )
        other = Offer(translate("WazTable", "Back"), back)
        self.pick(sentence, picks, last, partial(self.guess, back), confirm, other, back)

    def pick(
        self,
        sentence: str,
        picks: Picks,
        last: int | None,
        again: Callable[[Picks, int], None],
        confirm: Offer,
        other: Offer | None,
        cancel: Callable[[], None],
    ) -> None:
        """A press picks a witch or puts her back, and one too many replaces the oldest pick."""
        count = self._table.view.options.secrets

        def toggle(witch: int) -> None:
            others = tuple(pick for pick in picks if pick != witch)
            again(others if witch in picks else (*picks, witch)[-count:], witch)

        witches = spots.witches(self._scene, toggle, picks, is_secret=self._table.view.phase is Phase.CHOOSE)
        complete = len(picks) == count
        self._table.ask(
            sentence.format(name=self._table.mover, count=count),
            witches,
            [confirm if complete else Offer(confirm.text, None, primary=True), *filter(None, [other])],
            cancel=cancel,
            focus=witches[last - 1] if last else None,
        )
        if complete:
            self._table.frame.prompt.buttons[0].setFocus()
