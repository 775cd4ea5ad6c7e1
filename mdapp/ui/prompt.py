"""The bar under the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QMargins, QRect, QSize
from PySide6.QtWidgets import QFrame

from mdapp.ui.flow import Align, Flow
from mdapp.ui.widgets import Button, Label, plain_caption, set_style, zoom_of

MOST_OFFERS = 5
MARGINS = QMargins(18, 4, 10, 4)
GAP = 8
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
        self.sentence.setParent(self)
        self._buttons = [Button() for _ in range(MOST_OFFERS)]
        self._flow = Flow(*self._buttons, align=Align.AlignRight)
        self._flow.setParent(self)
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
        self._arrange()

    def sizeHint(self) -> QSize:
        """Room for two lines, so that the board keeps its size whatever is said."""
        self.sentence.ensurePolished()
        return QSize(0, 2 * self.sentence.fontMetrics().lineSpacing() + 14)

    def heightForWidth(self, width: int) -> int:
        sentence, buttons = self._areas(width)
        return max(sentence.bottom(), buttons.bottom()) + 1 + MARGINS.bottom()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)

    def _areas(self, width: int) -> tuple[QRect, QRect]:
        """The buttons stand beside the sentence, or under it where that would leave it too little room."""
        inside = QRect(0, 0, width, 0).marginsRemoved(MARGINS)
        left, top, whole, buttons = inside.left(), inside.top(), inside.width(), self._flow.sizeHint()
        beside = whole - buttons.width() - GAP
        if beside >= NARROWEST_SENTENCE * zoom_of(self):
            height = max(self.sentence.heightForWidth(beside), buttons.height())
            return QRect(left, top, beside, height), QRect(left + beside + GAP, top, buttons.width(), height)
        height = self.sentence.heightForWidth(whole)
        below = QRect(left, top + height + GAP // 2, whole, self._flow.heightForWidth(whole))
        return QRect(left, top, whole, height), below

    def _arrange(self) -> None:
        spare = (self.height() - self.heightForWidth(self.width())) // 2
        for part, area in zip((self.sentence, self._flow), self._areas(self.width()), strict=True):
            part.setGeometry(area.translated(0, spare))
        self._flow.arrange()
