"""The bar under the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen

from mdapp.core.seats import Seat
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, escape_mnemonics
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row
from mdapp.ui.widgets.panel import Panel

MAX_ACTIONS = 5
AVATAR_SIZE = 46
CONTINUE_ICON = "common/onward"  # on a main button that has no picture of its own
NARROWEST_SENTENCE = 260  # beside the buttons, at standard text size


@dataclass(frozen=True)
class PromptAction:
    """A button of the prompt bar. With no `act` it is shown disabled."""

    text: str
    act: Callable[[], object] | None
    primary: bool = False
    icon: str = ""  # for those who cannot read
    seat: int | None = None  # whose it is, unless the mover's
    control: Control | None = None  # of a controller, which takes it wherever the focus is


class Prompt(Panel):
    """The bar under the board, which says who is to do what and holds the buttons for it."""

    def __init__(self) -> None:
        super().__init__()
        self.sentence = Label(role="sentence")
        self.current_seat: Seat | None = None
        self.show_again_button = Button(translate("Table", "Show again"))
        self.show_again_button.setIcon(art.icon("common/again"))
        self.show_again_button.hide()
        self._waited: float | None = None
        self._avatar = Illustration(AVATAR_SIZE, AVATAR_SIZE, self._paint_avatar)
        self._buttons = [Button() for _ in range(MAX_ACTIONS)]
        for button in (self.show_again_button, *self._buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        buttons = FlowLayout(self.show_again_button, *self._buttons, align=Align.AlignRight)
        line = FlowLayout(self.sentence, buttons, align=Align.AlignRight)
        whole = row(self._avatar, line.with_stretch(0, NARROWEST_SENTENCE), spacing=12)
        whole.setContentsMargins(12, 4, 10, 4)
        self.setLayout(whole)
        self.set_current_seat(None)
        self.set_content("")

    @property
    def visible_buttons(self) -> list[Button]:
        return [button for button in self._buttons if not button.isHidden()]

    def set_content(self, sentence: str, offers: Sequence[PromptAction] = ()) -> None:
        self.prompt_actions = offers
        self.sentence.setText(sentence)
        self.set_countdown(None)
        for button, offer in zip(self._buttons[: len(offers)], offers, strict=True):
            button.setText(escape_mnemonics(offer.text))
            picture = offer.icon or (CONTINUE_ICON if offer.primary else "")
            button.setIcon(art.icon(picture) if picture else QIcon())
            button.act = offer.act
            button.setEnabled(offer.act is not None)
            button.set_role("primary" if offer.primary else "")
            button.show()
        for button in self._buttons[len(offers) :]:
            button.act = None
            button.hide()

    def set_primary_action(self, names: Container[str]) -> None:
        """Make the button with one of these texts the main button, if there is one."""
        if any(offer.text in names for offer in self.prompt_actions):
            for button, offer in zip(self._buttons, self.prompt_actions, strict=False):
                button.set_role("primary" if offer.text in names else "")

    def set_current_seat(self, seat: Seat | None) -> None:
        self._avatar.setVisible(seat is not None)
        if seat != self.current_seat:
            self.current_seat = seat
            self.update()

    def set_countdown(self, share: float | None) -> None:
        """Show as a bar how much has passed of the time for which the buttons stay."""
        if share != self._waited:
            self._waited = share
            self.update(0, self.height() - 8, self.width(), 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.current_seat:
                painter.setPen(QPen(QColor(theme.PLAYER_COLOURS[self.current_seat.colour]), 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 14, 14)
            if self._waited is not None:
                left = (self.width() - 32) * (1 - self._waited)
                painter.fillRect(QRectF(16, self.height() - 8, left, 5), QColor(theme.ACCENT))

    def _paint_avatar(self, painter: QPainter) -> None:
        if self.current_seat:
            paint_avatar(painter, self.current_seat, QRectF(0, 0, AVATAR_SIZE, AVATAR_SIZE))

    def minimumSizeHint(self) -> QSize:
        """Keep room for two lines, so that the board keeps its size whatever the text."""
        self.sentence.ensurePolished()
        two_lines = 2 * self.sentence.fontMetrics().lineSpacing()
        return QSize(0, max(two_lines + 14, self._avatar.sizeHint().height() + 10))
