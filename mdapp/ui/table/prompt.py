"""The scroll at the foot of the board: one sentence of who is to do what, and the buttons for it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.theme import TextRole
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, escape_mnemonics
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import Panel

MAX_ACTIONS = 5
HEIGHT, AVATAR_SIZE = 70, 46  # units
GLYPH_SIZE, GLYPH_GAP = 34, 8  # of a controller's button before the sentence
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


class SentenceLabel(Label):
    """The prompt's sentence: large where it fits on a line, and otherwise small enough for two."""

    def __init__(self) -> None:
        super().__init__(role="prompt", centred=True)
        self.is_aside = False  # beneath the owl's words, and so always small
        self.is_cached = False  # worth its memory only while the whole window is painted on every frame
        self._cached: tuple[object, QPixmap] | None = None

    def keep_room_for_glyph(self, is_kept: bool) -> None:
        self.setContentsMargins(theme.px(GLYPH_SIZE + GLYPH_GAP) * is_kept, 0, 0, 0)
        self.choose_size()

    def glyph_centre(self) -> QPoint:
        """Return where a controller's button stands, just before the words."""
        flags = self.alignment() | Qt.TextFlag.TextWordWrap
        words = self.fontMetrics().boundingRect(self.contentsRect(), flags, self.text())
        return QPoint(words.left() - theme.px(GLYPH_SIZE / 2 + GLYPH_GAP), self.height() // 2)

    def choose_size(self) -> None:
        roles: tuple[TextRole, ...] = () if self.is_aside else ("prompt", "name")
        lengths = (
            (role, QFontMetrics(theme.text_font(role)).horizontalAdvance(self.text())) for role in roles
        )
        room = self.contentsRect().width()
        self.set_role(next((role for role, length in lengths if length < room), "bubble"))

    def heightForWidth(self, width: int) -> int:
        """Ask only for the small size, since the large one is taken where it fits the scroll as it is."""
        metrics = QFontMetrics(theme.text_font("bubble"))
        room = QRect(0, 0, width - self.contentsMargins().left(), 0)
        lines = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
        return max(lines.height(), self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, QFontMetrics(theme.text_font("bubble" if self.is_aside else "prompt")).height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.choose_size()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt keeps no glyphs as large as these are at 4K, and takes 4 ms to fill their outlines."""
        look = self.text(), self.font(), self.palette(), self.contentsRect(), self.devicePixelRatioF()
        if self._cached and self._cached[0] != look:
            self._cached = None
        if self.is_cached and not self._cached:
            self._cached = look, art.rasterise(QRectF(self.rect()), self.devicePixelRatioF(), self._draw)
        if self._cached:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._cached[1])
        else:
            super().paintEvent(event)

    def _draw(self, painter: QPainter) -> None:
        painter.setFont(self.font())
        painter.setPen(self.palette().color(self.foregroundRole()))
        painter.drawText(self.contentsRect(), self.alignment() | Qt.TextFlag.TextWordWrap, self.text())


class Prompt(Panel):
    """The scroll under the board, which says who is to do what and holds the buttons for it."""

    def __init__(self) -> None:
        super().__init__(surface=skin.SCROLL)
        self.sentence = SentenceLabel()
        self.current_seat: Seat | None = None
        self._waited: float | None = None
        self._avatar = Illustration(AVATAR_SIZE, AVATAR_SIZE, self._paint_avatar)
        self._buttons = [Button() for _ in range(MAX_ACTIONS)]
        for button in self._buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        self._words = column(self.sentence, spacing=0)
        buttons = FlowLayout(*self._buttons, align=Align.AlignRight, spacing=4)
        line = FlowLayout(self._words, buttons, align=Align.AlignRight, spacing=4)
        self.setLayout(
            row(self._avatar, line.with_stretch(0, NARROWEST_SENTENCE), spacing=6, margin=(16, 0, 16, 0))
        )
        self.set_content("")

    def add_speaker(self, speech: QWidget) -> None:
        """Let somebody speak from the scroll, above the sentence and in place of the player's avatar."""
        self.sentence.is_aside = True
        self.sentence.choose_size()
        self._words.insertWidget(0, speech, 1)
        self._words.set_margin((0, 0, 0, 5))

    def set_narrow(self, is_narrow: bool) -> None:
        """Leave out the avatar where the words need all the width."""
        self._avatar.setVisible(not (is_narrow or self.sentence.is_aside))

    @property
    def visible_buttons(self) -> list[Button]:
        return [button for button in self._buttons if not button.isHidden()]

    def set_content(self, sentence: str, offers: Sequence[PromptAction] = ()) -> None:
        self.prompt_actions = offers
        self.sentence.setText(sentence)
        self.sentence.choose_size()
        self.set_countdown(None)
        for button, offer in zip(self._buttons[: len(offers)], offers, strict=True):
            button.setText(escape_mnemonics(offer.text))
            button.set_picture(offer.icon or (CONTINUE_ICON if offer.primary else ""))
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
        if seat != self.current_seat:
            self.current_seat = seat
            self._avatar.update()

    def set_countdown(self, share: float | None) -> None:
        """Show as a bar how much has passed of the time for which the buttons stay."""
        if share != self._waited:
            self._waited = share
            self.update(self._countdown_rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._waited is not None:
            bar = self._countdown_rect()
            bar.setWidth(round(bar.width() * (1 - self._waited)))
            with QPainter(self) as painter:
                painter.fillRect(bar, self.palette().color(theme.ACCENT_ROLE))

    def _countdown_rect(self) -> QRect:
        return QRect(theme.px(22), self.height() - theme.px(15), self.width() - theme.px(44), theme.px(5))

    def _paint_avatar(self, painter: QPainter) -> None:
        if self.current_seat:
            paint_avatar(painter, self.current_seat, QRectF(0, 0, AVATAR_SIZE, AVATAR_SIZE))

    def minimumSizeHint(self) -> QSize:
        """Keep room for a button, so that the board keeps its size whatever the prompt."""
        return QSize(0, max(theme.px(HEIGHT), self._buttons[0].sizeHint().height() + theme.px(19)))
