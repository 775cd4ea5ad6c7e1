"""A secret of yes or no, told as a rumble. Nothing that is seen or heard depends on which it is."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import DECOY, NO, YES, RumblePattern
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.input.stray_press import BEFORE_A_SECRET
from mdapp.ui.scene.animator import AnimationStep, Gate, Hold
from mdapp.ui.scene.items import Glow
from mdapp.ui.style import theme
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.secret_display import RumbleSecret

GET_READY_SECONDS = 1.2

# False if the player wants the curtain, or has nothing to feel it with.
RumbleScript = Generator[AnimationStep, None, bool]


class RumbleTeller:
    """Tells one player a yes-or-no secret by rumbling their controller, while the others rumble as decoys."""

    def __init__(self, frame: TableFrame, seat: int, secret: RumbleSecret) -> None:
        self._frame, self._seat, self._secret = frame, frame.scene.seats[seat], secret
        self._services = frame.scene.services
        self._pads = self._services.gamepads

    @property
    def _players_pad(self) -> Pad | None:
        return self._pads.rumble_pad_for(self._seat, self._frame.scene.seats)

    def tell(self) -> RumbleScript:
        """Rumble the secret, teaching the two patterns first if need be. False if the curtain is needed."""
        name, pads = display_name(self._seat), self._pads
        if not self._players_pad:
            return False
        self._frame.prompt.set_current_seat(self._seat)
        if not (keys := {player.player_key for player in self._seat.players}) <= pads.players_taught_rumbles:
            yes = translate("Gamepad", "{name}, hold your controller. Four quick buzzes mean yes.")
            no = translate("Gamepad", "Two slow buzzes mean no.")
            for words, pattern in ((yes.format(name=name), YES), (no, NO)):
                if not (yield from self._play_pattern(words, pattern, translate("Table", "Continue"))):
                    return False
            pads.players_taught_rumbles.update(keys)
        words = labelled(
            name, join_sentences(self._secret.question, translate("Gamepad", "Quick buzzes mean yes."))
        )
        pattern = YES if self._secret.is_yes else NO
        return (yield from self._play_pattern(words, pattern, translate("Curtain", "Done"), is_secret=True))

    def _play_pattern(
        self, words: str, pattern: RumblePattern, onward: str, *, is_secret: bool = False
    ) -> RumbleScript:
        """Rumble a pattern, and repeat it as often as the player asks."""
        again = PromptAction(translate("Gamepad", "Feel it again"), None, control=Control.WEST)
        look_text = self._secret.look_button_text or translate("Gamepad", "Show me instead")
        look = PromptAction(look_text, None, control=Control.NORTH)
        offers = [again, look, PromptAction(onward, None, primary=True)]
        self._show_prompt(words, ())
        yield Hold(GET_READY_SECONDS)
        while own := self._players_pad:
            told = self._pads.owners.pads_of(self._seat) or [own]
            for pad in self._pads.pads if is_secret else told:
                self._pads.rumble(pad, pattern if pad in told else DECOY)
            if not (yield from self._wait_for_rumble(pattern)):
                return False
            taken = yield from self._wait_for_choice(words, offers)
            if taken is not again:
                return taken.primary
        return False

    def _wait_for_rumble(self, pattern: RumblePattern) -> RumbleScript:
        """Wait for a pattern to end. If a motor fails, which risks the secret, stop all and return False."""
        failures: list[bool] = []

        def fail() -> None:
            failures.append(True)
            self._pads.stop_rumbles()  # both patterns begin alike, so nothing has been told yet

        self._pads.rumble_failed.connect(fail)
        try:
            yield Hold(pattern.total_seconds)
        finally:
            self._pads.rumble_failed.disconnect(fail)
        return not failures

    def _wait_for_choice(
        self, words: str, offers: Sequence[PromptAction]
    ) -> Generator[AnimationStep, None, PromptAction]:
        gate, taken = Gate(), list[PromptAction]()

        def take(offer: PromptAction) -> None:
            taken.append(offer)
            self._show_prompt(words, ())
            self._frame.scene.animator.open_gate(gate)

        self._show_prompt(words, [replace(each, act=partial(take, each)) for each in offers])
        self._services.press_filter.debounce(BEFORE_A_SECRET)
        yield gate
        return taken[0]

    def _show_prompt(self, words: str, offers: Sequence[PromptAction]) -> None:
        scene = self._frame.scene
        scene.clear_preview()
        self._frame.show_prompt(words, (), offers, None)
        scene.add_preview(Glow(scene, self._secret.place, colour=theme.TEXT))
