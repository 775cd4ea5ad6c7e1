"""The bar under the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QSizePolicy

from mdapp.ui.widgets import Button, Label, plain_caption, row, set_style, zoom_of

MOST_OFFERS = 5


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
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._buttons = [Button() for _ in range(MOST_OFFERS)]
        line = row(self.sentence, *self._buttons, spacing=8)
        line.setContentsMargins(18, 4, 10, 4)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.tell("")

    @property
    def buttons(self) -> list[Button]:
        return [button for button in self._buttons if not button.isHidden()]

    def tell(self, sentence: str, offers: Sequence[Offer] = ()) -> None:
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

    def sizeHint(self) -> QSize:
        """Room for two lines, so that the board keeps its size whatever is said."""
        return QSize(0, round(62 * zoom_of(self)))
