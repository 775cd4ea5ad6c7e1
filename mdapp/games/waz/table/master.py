"""What a Master who is a person can do while the others ask."""

from functools import partial

from mdapp.core.events import Events
from mdapp.games.waz.rules.events import Chose
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.settings import AUTOMATIC_ANSWER
from mdapp.games.waz.table import cauldron, layout, words
from mdapp.games.waz.table.scene import WAITING, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.glimpse import Glimpse
from mdapp.ui.table.prompt import Offer


class MasterTools:
    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene
        panel = table.frame.panel
        self._look = panel.add_tool(translate("WazTable", "Master's witches"), self._look_back, wide=True)
        self._skip = panel.add_tool(translate("WazTable", "Skip ahead"), self._skip_ahead, wide=True)

    def show(self, view: View) -> None:
        table = self._table
        presides = table.owns_secrets(view.master) and view.phase not in (Phase.DEAL, Phase.CHOOSE)
        is_alone = presides and not table.privacy.is_needed
        self._look.setVisible(presides)
        self._skip.setVisible(is_alone)
        if not is_alone:
            table.set_fast_forward(False)

    def answer(self, question: str, beat: float) -> Script:
        """Put the question, and let a Master who likes the theatre deliver the answer."""
        table, scene, master = self._table, self._scene, self._scene.presiding
        if table.is_human_controlled(master) and not table.services.settings.is_on(AUTOMATIC_ANSWER):
            gate = Gate()
            press = partial(scene.animator.open, gate)

            def always() -> None:
                table.services.preferences.update(**{AUTOMATIC_ANSWER.key: True})
                press()

            cauldron.pose(scene, WAITING)
            call = translate("WazTable", "{name}, press the cauldron!").format(name=table.name(master))
            pot = Spot(translate("WazTable", "The cauldron. Press to answer."), layout.CAULDRON_AREA, press)
            table.frame.prompt.show_mover(table.seats[master])
            table.ask(
                f"{question} {call}", [pot], [Offer(translate("WazTable", "Always answer for me"), always)]
            )
            yield gate
        table.show_status(question)
        yield from cauldron.hold_breath(scene, beat)

    def _skip_ahead(self) -> None:
        self._table.set_fast_forward(True)
        self._table.play_interlude(lambda: iter(()))  # cuts short what is being shown or waited for

    def _look_back(self) -> None:
        master = self._scene.presiding

        def show(events: Events) -> Script:
            chosen = next(event.witches for event in reversed(events) if isinstance(event, Chose))
            glimpse = Glimpse(words.witches(chosen), [f"waz/witch_{witch:02}" for witch in chosen])
            return self._table.privacy.look(master, translate("WazTable", "Your hidden witches."), glimpse)

        self._table.show_own_events(master, show)
