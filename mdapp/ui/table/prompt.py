"""The bar under the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from mdapp.core.seats import Seat
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import Button, Illustration, Label, plain_caption, row, set_style
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tokens import paint_token

MOST_OFFERS = 5
FACE = 46
ONWARD = "common/onward"  # on a main button that has no picture of its own
NARROWEST_SENTENCE = 260  # beside the buttons, in standard type


@dataclass(frozen=True)
class Offer:
    """A button. With no `act` it is shown, but cannot be pressed yet."""

    text: str
    act: Callable[[], object] | None
    primary: bool = False
    picture: str = ""  # for those who cannot read
    seat: int | None = None  # whose it is, unless the mover's
    control: Control | None = None  # of a controller, which takes it wherever the focus is


class Prompt(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.sentence = Label(role="sentence")
        self.mover: Seat | None = None
        self.again = Button(translate("Table", "Show again"))
        self.again.setIcon(art.icon("common/again"))
        self.again.hide()
        self._waited: float | None = None
        self._face = Illustration(FACE, FACE, self._paint_face)
        self._buttons = [Button() for _ in range(MOST_OFFERS)]
        for button in (self.again, *self._buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        line = FlowLayout(
            self.sentence,
            FlowLayout(self.again, *self._buttons, align=Align.AlignRight),
            align=Align.AlignRight,
        )
        whole = row(self._face, line.growing(0, NARROWEST_SENTENCE), spacing=12)
        whole.setContentsMargins(12, 4, 10, 4)
        self.setLayout(whole)
        self.show_mover(None)
        self.present("")

    @property
    def buttons(self) -> list[Button]:
        return [button for button in self._buttons if not button.isHidden()]

    def present(self, sentence: str, offers: Sequence[Offer] = ()) -> None:
        self.offers = offers
        self.sentence.setText(sentence)
        self.show_wait(None)
        for button, offer in zip(self._buttons[: len(offers)], offers, strict=True):
            button.setText(plain_caption(offer.text))
            picture = offer.picture or (ONWARD if offer.primary else "")
            button.setIcon(art.icon(picture) if picture else QIcon())
            button.act = offer.act
            button.setEnabled(offer.act is not None)
            set_style(button, "role", "primary" if offer.primary else "")
            button.show()
        for button in self._buttons[len(offers) :]:
            button.act = None
            button.hide()

    def lead_to(self, names: Container[str]) -> None:
        """If one of these is on offer, it is the main button."""
        if any(offer.text in names for offer in self.offers):
            for button, offer in zip(self._buttons, self.offers, strict=False):
                set_style(button, "role", "primary" if offer.text in names else "")

    def show_mover(self, seat: Seat | None) -> None:
        self._face.setVisible(seat is not None)
        if seat != self.mover:
            self.mover = seat
            self.update()

    def show_wait(self, share: float | None) -> None:
        """How much has passed of the time for which the buttons stay."""
        if share != self._waited:
            self._waited = share
            self.update(0, self.height() - 8, self.width(), 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.mover:
                painter.setPen(QPen(QColor(theme.PLAYER[self.mover.colour]), 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 14, 14)
            if self._waited is not None:
                left = (self.width() - 32) * (1 - self._waited)
                painter.fillRect(QRectF(16, self.height() - 8, left, 5), QColor(theme.EMBER))

    def _paint_face(self, painter: QPainter) -> None:
        if self.mover:
            paint_token(painter, self.mover, QRectF(0, 0, FACE, FACE))

    def minimumSizeHint(self) -> QSize:
        """Room for two lines, so that the board keeps its size whatever is said."""
        self.sentence.ensurePolished()
        return QSize(
            0, max(2 * self.sentence.fontMetrics().lineSpacing() + 14, self._face.sizeHint().height() + 10)
        )
