"""The bar under the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame

from mdapp.ui.widgets.basic import Button, Label, plain_caption, set_style
from mdapp.ui.widgets.flow import Align, FlowLayout

MOST_OFFERS = 5
NARROWEST_SENTENCE = 260  # beside the buttons, in standard type


@dataclass(frozen=True)
class Offer:
    """A button. With no `act` it is shown, but cannot be pressed yet."""

    text: str
    act: Callable[[], object] | None
    primary: bool = False


class Prompt(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.sentence = Label(role="sentence")
        self._buttons = [Button() for _ in range(MOST_OFFERS)]
        for button in self._buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        line = FlowLayout(
            self.sentence, FlowLayout(*self._buttons, align=Align.AlignRight), align=Align.AlignRight
        )
        line.growing(0, NARROWEST_SENTENCE).setContentsMargins(18, 4, 10, 4)
        self.setLayout(line)
        self.present("")

    @property
    def buttons(self) -> list[Button]:
        return [button for button in self._buttons if not button.isHidden()]

    def present(self, sentence: str, offers: Sequence[Offer] = ()) -> None:
        self.sentence.setText(sentence)
        for button, offer in zip(self._buttons[: len(offers)], offers, strict=True):
            button.setText(plain_caption(offer.text))
            button.act = offer.act
            button.setEnabled(offer.act is not None)
            set_style(button, "role", "primary" if offer.primary else "")
            button.show()
        for button in self._buttons[len(offers) :]:
            button.act = None
            button.hide()

    def minimumSizeHint(self) -> QSize:
        """Room for two lines, so that the board keeps its size whatever is said."""
        self.sentence.ensurePolished()
        return QSize(0, 2 * self.sentence.fontMetrics().lineSpacing() + 14)
