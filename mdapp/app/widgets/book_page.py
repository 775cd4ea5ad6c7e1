"""The open storybook in which a game or a game night is set up."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.seating import SeatingEditor
from mdapp.core.seats import Seats
from mdapp.ui.gamepad.bindings import GamepadBinding, button_binding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.book import GUTTER, NARROWEST_SPREAD, OpenBook, equal_half
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row

# In units.
SEAL_SIZE, LARGE_SEAL_SIZE = 104, 136
EDGE, BACK_WIDTH = 6, 58
TALL_PAGE = 740  # at standard text size
WIDEST_BOOK = 1400  # at standard text size


class SealButton(Button):
    """A wax seal that says Start. Its `name` tells a screen reader what is started."""

    is_round = True

    def __init__(self, name: str, act: Callable[[], object]) -> None:
        self.size_in_units = SEAL_SIZE
        #: Starts a game.
        super().__init__(translate("Setup", "Start"), act, "bare")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        super().restyle()
        self.setFont(theme.font(max(theme.px(self.size_in_units / 4), self.font().pixelSize()), title=True))

    def sizeHint(self) -> QSize:
        size = max(
            theme.px(self.size_in_units), round(self.fontMetrics().horizontalAdvance(self.text()) / 0.64)
        )
        return QSize(size, size)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        wax = "#DC3A2A" if self.underMouse() else "#BE2620"
        if self.isEnabled():
            art.paint_cached(painter, "setup/ribbons", QRectF(self.rect()))
        art.paint_cached(painter, "frame/seal", self._wax_rect(), wax if self.isEnabled() else "#7A6650")

    def paint_content(self, painter: QPainter) -> None:
        painter.setPen(QColor("#FFF6E0"))
        painter.drawText(self._wax_rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _wax_rect(self) -> QRectF:
        inset = self.width() // 20
        return QRectF(self.rect().adjusted(inset, 0, -inset, -2 * inset))


class BookPage(BackdropPage):
    """A book with the players on its left page, and a seal at its foot that never scrolls away."""

    def __init__(self, services: AppServices, counts: range, seats: Seats | None, seal: SealButton) -> None:
        super().__init__(services)
        self.seating, self.start_button = SeatingEditor(services, counts, seats), seal
        self.seating.route_requested.connect(self.route_requested)

    def set_pages(self, title: str, right: QLayout, aside: QLayout, *beside_seal: Button) -> None:
        """Lay the book out. `aside` goes at the foot of the left page."""
        self._aside = equal_half(aside)
        self._left = column(Label(title, "title", centred=True), self.seating, spacing=0)
        self._left.setStretch(1, 1)
        self.book = OpenBook(self._left, right)
        corner = row(FlowLayout(*beside_seal, align=Qt.AlignmentFlag.AlignJustify), self.start_button)
        corner.setStretch(0, 1)
        corner.setAlignment(self.start_button, Qt.AlignmentFlag.AlignRight)
        self._foot = row(self._aside, equal_half(corner), spacing=GUTTER)
        self.book.add_footer(self._foot)
        back = RoundButton("frame/back", translate("Window", "Back"), self.link(routes.Go.BACK))
        self._around = row(back, self.book, spacing=2)
        self._around.setAlignment(back, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self._around.setStretch(1, 1)
        self.setLayout(self._around)
        self.setFocusProxy(self.start_button if self.start_button.isEnabled() else self.seating)

    def spoken_advice(self) -> str:
        seats, buttons = self.seating.seats, self.services.button_names
        if buttons:
            #: The blank is a controller's button.
            add = translate("PageVoice", "Press {button} to add a computer player.")
            return add.format(button=buttons.special) if len(seats) < 2 else ""
        if not seats:
            return translate("PageVoice", "Press the plus to join in.")
        add = translate("PageVoice", "To add a computer player, press the animal by the plus.")
        #: The Start button is a seal of red wax.
        start = translate("PageVoice", "Press the big red button to start.")
        return join_sentences(add if len(seats) == 1 else "", start if self.start_button.isEnabled() else "")

    def backdrop_dimming(self) -> int:
        return 0

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [*self.seating.seat_bindings(), button_binding(Control.START, self.start_button)]

    def update_layout(self) -> None:
        text, width = theme.text_scale(), self.width()
        is_upright, is_tall = self.height() > width, self.height() >= TALL_PAGE * text
        edge, back = theme.px(EDGE), 0 if is_upright else theme.px(BACK_WIDTH)
        side = max(edge, round(width - WIDEST_BOOK * text) // 2 - back)
        top = edge * (3 if is_tall else 1)
        ways = QBoxLayout.Direction
        self._around.setDirection(ways.TopToBottom if is_upright else ways.LeftToRight)
        self._around.setContentsMargins(side, top, side + back * is_tall, top)
        self.start_button.size_in_units = LARGE_SEAL_SIZE if is_tall else SEAL_SIZE
        self.start_button.restyle()
        # On a single sheet the foot has room only for the seal and what is beside it.
        is_spread = width - 2 * side - back * (1 + is_tall) >= NARROWEST_SPREAD * text
        if is_spread != (self._foot.indexOf(self._aside) >= 0):
            layout, index = (self._foot, 0) if is_spread else (self._left, -1)
            layout.insertWidget(index, self._aside)
