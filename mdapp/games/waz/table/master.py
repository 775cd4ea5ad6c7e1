"""The controls for a person who is the Master, while the others take their turns."""

from collections import Counter

from PySide6.QtCore import QRect

from mdapp.core.events import Events
from mdapp.core.seats import Seat
from mdapp.games.waz.rules.events import SecretWitchesPicked
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.table import cauldron, layout, words
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.i18n.text import join_list, translate
from mdapp.ui.scene.animator import Hold, Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.secret_display import SecretDisplay

BEAT_SECONDS, WAITING_SECONDS = 0.33, 2.3  # for which the lid hangs in the air, and for a Master who presses
MOST_MISSES = 2  # answers in a row without a press, after which that Master is no longer waited for
LATE_SECONDS = 0.6  # after the answer has been shown, in which a press is still taken for the Master's


class MasterControls:
    """The controls of a human Master: see the secret witches, skip ahead, and slam the lid."""

    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        self._table, self._scene = table, scene
        add_tool, witches = table.frame.add_tool, translate("WazTable", "See your secret witches")
        self._secret_witches_button = add_tool(witches, self._show_secrets, "waz/card_back")
        #: Skips the computers' turns.
        self._skip_button = add_tool(translate("WazTable", "Skip ahead"), self._start_fast_forward)
        self._pot: Spot | None = None  # while it is on offer
        self._asker: Seat | None = None
        self._has_pressed = False
        self._misses = Counter[int]()  # by seat

    def update_buttons(self, view: View) -> None:
        table, self._pot = self._table, None
        presides = table.is_human_controlled(view.master) and view.phase not in (
            RoundPhase.DEAL,
            RoundPhase.CHOOSE,
        )
        is_alone = presides and not table.privacy.is_needed
        self._secret_witches_button.setVisible(presides)
        self._skip_button.setVisible(is_alone)
        if not is_alone:
            table.set_fast_forward(False)

    def offer_cauldron(self) -> None:
        """Let a person who is the Master press for the answer, from the moment when a card is played."""
        table, master, prompt = self._table, self._scene.master.seat, self._table.frame.prompt
        if table.is_human_controlled(master):
            name = translate("WazTable", "Press the cauldron to answer.")
            self._pot = Spot(name, layout.CAULDRON_AREA, self._press, glow=layout.CAULDRON_GLOW)
            self._asker, self._has_pressed = prompt.current_seat, False
            prompt.set_current_seat(table.seats[master])
            table.show_status("", [self._pot])

    def await_answer(self, question: str) -> Script:
        """Hold the lid up for a beat, or until the Master presses. One who presses gets time for it."""
        table, pot, master = self._table, self._pot, self._scene.master.seat
        is_awaited = pot is not None and self._misses[master] < MOST_MISSES
        call = translate("WazTable", "{name}, press the cauldron!")
        call = call.format(name=table.name(master))
        table.show_caption(call if is_awaited else question)
        if is_awaited:
            table.services.narrator.prompt("", Cue(call), table.seats[master])
        yield from cauldron.animate_suspense(self._scene, WAITING_SECONDS if is_awaited else BEAT_SECONDS)
        if pot is None:
            return
        table.show_status("")
        table.frame.prompt.set_current_seat(self._asker)
        self._misses[master] = 0 if self._has_pressed else self._misses[master] + 1
        if self._has_pressed:
            yield Hold(0)  # the press skips to the answer, and no further
        elif is_awaited:
            area = table.frame.board.hit_rect(pot)
            on_screen = QRect(table.frame.board.mapToGlobal(area.topLeft()), area.size())
            seconds = 1 / self._scene.animator.pace.speed + LATE_SECONDS
            table.services.press_filter.drop_late_press(on_screen, seconds)

    def _press(self) -> None:
        self._has_pressed = True
        self._scene.animator.skip()

    def _start_fast_forward(self) -> None:
        self._table.set_fast_forward(True)
        self._table.play_interlude(lambda: iter(()))  # cuts short what is being shown or waited for

    def _show_secrets(self) -> None:
        master, purpose = self._scene.master.seat, translate("WazTable", "These are your secret witches.")

        def show(events: Events) -> Script:
            witches = [event for event in events if isinstance(event, SecretWitchesPicked)][-1].witches
            pictures = [f"waz/witch_{each:02}" for each in witches]
            display = SecretDisplay(join_list(map(words.witch_name, witches)), pictures, is_repeatable=True)
            return self._table.privacy.reveal_secret(master, purpose, display)

        self._table.show_own_events(master, show)
