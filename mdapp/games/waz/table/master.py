"""The controls for a person who is the Master, while the others take their turns."""

from functools import partial

from mdapp.core.events import Events
from mdapp.games.waz.rules.events import SecretWitchesPicked
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.settings import AUTOMATIC_ANSWER
from mdapp.games.waz.table import cauldron, layout, words
from mdapp.games.waz.table.scene import WAITING, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.secret_display import SecretDisplay


class MasterControls:
    """The controls of a human Master: see the secret witches, skip ahead, and press to answer."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene
        add_tool, witches = table.frame.add_tool, translate("WazTable", "Master's witches")
        self._secret_witches_button = add_tool(witches, self._show_secrets, "waz/card_back")
        self._skip_button = add_tool(translate("WazTable", "Skip ahead"), self._start_fast_forward)

    def update_buttons(self, view: View) -> None:
        table = self._table
        presides = table.owns_secrets(view.master) and view.phase not in (RoundPhase.DEAL, RoundPhase.CHOOSE)
        is_alone = presides and not table.privacy.is_needed
        self._secret_witches_button.setVisible(presides)
        self._skip_button.setVisible(is_alone)
        if not is_alone:
            table.set_fast_forward(False)

    def present_question(self, question: str, beat: float) -> Script:
        """Show the question and pause. If answers are not automatic, wait for the Master's press."""
        table, scene, master = self._table, self._scene, self._scene.shown_master
        if table.is_human_controlled(master) and not table.services.settings.is_on(AUTOMATIC_ANSWER):
            gate = Gate()
            press = partial(scene.animator.open_gate, gate)

            def always() -> None:
                table.services.preferences.update(**{AUTOMATIC_ANSWER.key: True})
                press()

            cauldron.set_poses(scene, WAITING)
            call = translate("WazTable", "{name}, press the cauldron!").format(name=table.name(master))
            pot = Spot(translate("WazTable", "The cauldron. Press to answer."), layout.CAULDRON_AREA, press)
            table.frame.prompt.set_current_seat(table.seats[master])
            automatic = PromptAction(translate("WazTable", "Always answer for me"), always)
            table.ask(f"{question} {call}", [pot], [automatic])
            yield gate
        table.show_status(question)
        yield from cauldron.animate_suspense(scene, beat)

    def _start_fast_forward(self) -> None:
        self._table.set_fast_forward(True)
        self._table.play_interlude(lambda: iter(()))  # cuts short what is being shown or waited for

    def _show_secrets(self) -> None:
        master, purpose = self._scene.shown_master, translate("WazTable", "Your hidden witches.")

        def show(events: Events) -> Script:
            witches = [event for event in events if isinstance(event, SecretWitchesPicked)][-1].witches
            pictures = [f"waz/witch_{each:02}" for each in witches]
            display = SecretDisplay(words.witch_names(witches), pictures, is_repeatable=True)
            return self._table.privacy.reveal_secret(master, purpose, display)

        self._table.show_own_events(master, show)
