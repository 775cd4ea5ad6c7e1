"""A secret of yes or no, told as a rumble. Nothing that is seen or heard depends on which it is."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.gamepad.rumble import DECOY, NO, YES, Rumble
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.input.press_guard import BEFORE_A_SECRET
from mdapp.ui.scene.animator import Beat, Gate, Hold
from mdapp.ui.scene.items import Glow
from mdapp.ui.style import theme
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.glimpse import Touch
from mdapp.ui.table.prompt import Offer

GET_READY = 1.2  # seconds

Step = Generator[Beat, None, bool]  # false if the player wants the curtain, or has nothing to feel it with


class Whisperer:
    def __init__(self, frame: TableFrame, seat: int, touch: Touch) -> None:
        self._frame, self._seat, self._touch = frame, frame.scene.seats[seat], touch
        self._services = frame.scene.services
        self._pads = self._services.gamepads

    @property
    def _pad(self) -> Pad | None:
        return self._pads.in_hand_of(self._seat, self._frame.scene.seats)

    def tell(self) -> Step:
        name, pads = name_of(self._seat), self._pads
        if not self._pad:
            return False
        self._frame.prompt.show_mover(self._seat)
        if self._seat.person not in pads.taught:
            yes = translate("Gamepad", "{name}, first try the two signs. Four quick buzzes mean yes.")
            no = translate(
                "Gamepad", "Two slow buzzes mean no. Next comes the answer, while the others buzz to hide it."
            )
            for words, sign in ((yes.format(name=name), YES), (no, NO)):
                if not (yield from self._let_feel(words, sign, translate("Table", "Go on"))):
                    return False
            pads.taught.add(self._seat.person)
        words = translate("Gamepad", "{name}, feel the answer. {question} Quick buzzes: yes. Slow ones: no.")
        words, sign = (
            words.format(name=name, question=self._touch.question),
            YES if self._touch.is_yes else NO,
        )
        return (yield from self._let_feel(words, sign, translate("Curtain", "Done"), is_secret=True))

    def _let_feel(self, words: str, sign: Rumble, onward: str, *, is_secret: bool = False) -> Step:
        """As often as the player likes."""
        again = Offer(translate("Gamepad", "Feel it again"), None, control=Control.WEST)
        look = Offer(self._touch.more or translate("Gamepad", "Look instead"), None, control=Control.NORTH)
        self._present(words, ())
        yield Hold(GET_READY)
        while own := self._pad:
            for pad in self._pads.pads if is_secret else [own]:
                self._pads.rumble(pad, sign if pad is own else DECOY)
            if not (yield from self._wait_for(sign)):
                return False
            taken = yield from self._ask(words, [again, look, Offer(onward, None, primary=True)])
            if taken is not again:
                return taken.primary
        return False

    def _wait_for(self, sign: Rumble) -> Step:
        """A motor that fails would lose the secret or its cover, so then all stop, and the curtain falls."""
        failures: list[bool] = []

        def fail() -> None:
            failures.append(True)
            self._pads.hush()  # both signs begin alike, so nothing has been told yet

        self._pads.rumble_failed.connect(fail)
        try:
            yield Hold(sign.seconds)
        finally:
            self._pads.rumble_failed.disconnect(fail)
        return not failures

    def _ask(self, words: str, offers: Sequence[Offer]) -> Generator[Beat, None, Offer]:
        """Returns the offer that is taken."""
        gate, taken = Gate(), list[Offer]()

        def take(offer: Offer) -> None:
            taken.append(offer)
            self._present(words, ())
            self._frame.scene.animator.open(gate)

        self._present(words, [replace(each, act=partial(take, each)) for each in offers])
        self._services.presses.await_quiet(BEFORE_A_SECRET)
        yield gate
        return taken[0]

    def _present(self, words: str, offers: Sequence[Offer]) -> None:
        scene = self._frame.scene
        scene.clear_preview()
        self._frame.present(words, (), offers, None)
        scene.preview(Glow(scene, self._touch.place, colour=theme.TEXT))
