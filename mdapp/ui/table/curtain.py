"""The curtain: it names the one player who may look, and shows a secret only while a button is held."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QGraphicsView, QSizePolicy, QWidget

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.input.press_guard import BEFORE_A_SECRET
from mdapp.ui.services import Services
from mdapp.ui.speech.narrator import Kind
from mdapp.ui.style import art, theme
from mdapp.ui.style.scenery import Scenery
from mdapp.ui.table.glimpse import Glimpse, Pieces, paint_cloth, paint_drapes
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, column, row, set_style, zoom_of
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.hold_button import HoldButton
from mdapp.ui.widgets.overlay import Fitted, Overlay
from mdapp.ui.widgets.tokens import paint_token

LONG_ENOUGH = 0.4  # seconds of holding that count as a look
CARD, BAR, ANSWER, WIDE = 560, 4000, 150, 780  # widths, in standard type
MOST_PICTURES = 3
WINDOW = 84  # small, so that the glow of the screen gives nothing away
Direction = QBoxLayout.Direction
ROOMY = 480  # the height of a page, in standard type, that has room for the player's sign


class Curtain(Overlay):
    def __init__(self, page: QWidget, board: QGraphicsView, services: Services) -> None:
        super().__init__(page)
        self._board, self._services = board, services
        self._shown_at: float | None = None
        self.seat: Seat | None = None
        self._glimpse: Glimpse | None = None
        self._then: Callable[[], object] | None = None
        self._drawn = True
        self._cloth = Scenery(self)
        self.showing = False
        self._token = Illustration(64, 64, self._paint_token)
        self._title, self._advice = Label(role="title", centred=True), Label(centred=True)
        self._window = Illustration(MOST_PICTURES * WINDOW, WINDOW, self._paint_window)
        self.answer = Label(" ", "strong", centred=True)
        # Whatever it says, the button must not slide from under the finger that holds it.
        self.answer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hold = HoldButton(act=self._clicked)
        self.hold.pressed.connect(self._pressed)
        self.hold.released.connect(self._released)
        self.done = Button(act=self._leave)
        words = column(
            row(STRETCH, self._token, STRETCH),
            self._title,
            self._advice,
        )
        secret = column(row(STRETCH, self._window, STRETCH), self.answer, spacing=4)
        self._inside = column(Fitted(words), secret, FlowLayout(self.hold, self.done))
        self._card = self.centre(self._inside, CARD)
        self._card.setProperty("solid", True)
        self.pieces = Pieces(self, board)

    def admit(self, seat: Seat, purpose: str, then: Callable[[], object]) -> None:
        """Ask the others to look away; `then` follows once the player says that they have."""
        self._fall(seat, purpose, None, then, alone=False)

    def show_secret(
        self, seat: Seat, about: str, glimpse: Glimpse, then: Callable[[], object], *, alone: bool
    ) -> None:
        """With nobody else playing there is no curtain, but the secret still has to be held open."""
        self._services.presses.await_quiet(BEFORE_A_SECRET)
        self._fall(seat, about, glimpse, then, alone=alone)

    def see_off(self, seat: Seat, then: Callable[[], object]) -> None:
        """Call the others back. It also leads the pointer off a private choice, where all would see it."""
        advice = translate(
            "Curtain", "Your secret is hidden. Call the others back, and press once they are looking."
        )
        self._fall(seat, advice, None, then, alone=False)
        self._advice.setText(advice)
        self._title.setText(translate("Curtain", "You may look again!"))
        self.done.setText(translate("Curtain", "Everybody may look again"))
        self._services.narrator.announce(advice, kind=Kind.PROMPT)

    def lift(self) -> None:
        self.conceal()
        self._glimpse = self._then = None
        super().lift()

    def conceal(self) -> None:
        self._show(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._spotlight().contains(event.position()):
            self.hold.setDown(True)
            self._pressed()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.hold.isDown():
            self.hold.setDown(False)
            self._released()
            self._clicked()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pieces.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._drawn and not self._is_on_board:
                paint_cloth(painter, self, self._cloth)
                return
            shade = QPainterPath()
            shade.addRect(self.rect())
            shade.addEllipse(self._spotlight())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade, QColor(10, 8, 26, 120 if self._is_on_board else 170))
            if self._drawn:
                paint_drapes(painter, self, self._cloth)

    @property
    def _is_on_board(self) -> bool:
        return self._glimpse is not None and not self._glimpse.pictures

    def _spotlight(self) -> QRectF:
        place = self._glimpse.place if self._glimpse else None
        return self._board.viewportTransform().mapRect(place) if place else QRectF()

    def _arrange(self, *, as_bar: bool) -> None:
        """A card in the middle, or a bar that leaves the board in sight."""
        is_wide = as_bar and self._page.width() >= WIDE * zoom_of(self)
        self._inside.setDirection(Direction.LeftToRight if is_wide else Direction.TopToBottom)
        self._inside.setStretch(0, is_wide)
        self._inside.setContentsMargins(QMargins(18, 18, 18, 18) / (3 if as_bar else 1))
        self._token.setVisible(not as_bar and self._page.height() >= ROOMY * zoom_of(self))
        self._window.setVisible(self._glimpse is not None and not as_bar)
        self.answer.setMinimumWidth(round(ANSWER * zoom_of(self)) * is_wide)
        set_style(self._title, "role", "heading" if as_bar else "title")
        self.dock(self._card, BAR if as_bar else CARD, at_foot=as_bar)

    def _fall(
        self, seat: Seat, purpose: str, glimpse: Glimpse | None, then: Callable[[], object], *, alone: bool
    ) -> None:
        self.seat, self._glimpse, self._then, self._drawn = seat, glimpse, then, not alone
        self._shown_at = None
        if alone:
            self._title.setText(translate("Curtain", "For your eyes only"))
            self._advice.setText(purpose)
        else:
            self._title.setText(translate("Curtain", "Only {name} may look").format(name=name_of(seat)))
            away = translate("Curtain", "Everybody else, please look away.")
            self._advice.setText(f"{away} {purpose}" if self._is_on_board else f"{away}\n{purpose}")
            self._services.sound.play("curtain")
        twice = self._services.settings.press_twice
        self.hold.setText(
            translate("Curtain", "Show or hide") if twice else translate("Curtain", "Hold to see")
        )
        self.done.setText(
            translate("Curtain", "Done") if glimpse else translate("Curtain", "Nobody else is looking")
        )
        for part in (self.answer, self.hold):
            part.setVisible(glimpse is not None)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self._drawn and not self._is_on_board)
        self._arrange(as_bar=self._is_on_board)
        self._lead_to(self.hold if glimpse else self.done)
        self.cover(self.hold if glimpse else self.done)
        words = f"{self._title.text()}. {self._advice.text()}"
        warning = translate("Curtain", "A screen reader will speak the secret aloud. Use headphones.")
        self._services.narrator.announce(f"{words} {warning}", words, Kind.PROMPT)

    def _lead_to(self, next_step: Button) -> None:
        for button in (self.hold, self.done):
            set_style(button, "role", "primary" if button is next_step else "")
        # The look cannot be thrown away by a stray press before it has been taken.
        self.done.setEnabled(next_step is self.done)

    def _show(self, showing: bool) -> None:
        self.showing = showing and self._glimpse is not None
        self.answer.setText(self._glimpse.words if self._glimpse and self.showing else " ")
        self._window.update()
        self.pieces.shown = self._glimpse.pieces if self._glimpse and self.showing else ()
        self.pieces.update()
        if self._glimpse and self.showing:
            self._shown_at = self._services.presses.now()
            self._lead_to(self.done)
            self._services.narrator.announce(
                f"{self._glimpse.words} {self._glimpse.told}".strip(), "", Kind.ANSWER
            )

    def _pressed(self) -> None:
        if not self._services.settings.press_twice:
            self._show(True)

    def _released(self) -> None:
        if not self._services.settings.press_twice:
            self.conceal()

    def _clicked(self) -> None:
        if self._services.settings.press_twice:
            self._show(not self.showing)
        is_over = self._glimpse and self._glimpse.place and not self.showing and self._shown_at is not None
        if is_over and self._services.presses.now() - (self._shown_at or 0) >= LONG_ENOUGH:
            self._leave()

    def _leave(self) -> None:
        then = self._then
        self.lift()
        if then:
            then()

    def _paint_token(self, painter: QPainter) -> None:
        if self.seat:
            paint_token(painter, self.seat, QRectF(0, 0, 64, 64))

    def _paint_window(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme.STORYBOOK["line"]))
        painter.setBrush(QColor(theme.NIGHT))
        pictures = self._glimpse.pictures if self._glimpse else ()
        for index, picture in enumerate(pictures):
            pane = QRectF((index + (MOST_PICTURES - len(pictures)) / 2) * WINDOW, 0, WINDOW, WINDOW)
            painter.drawRoundedRect(pane.adjusted(2, 1, -2, -1), 16, 16)
            art.fit(painter, picture if self.showing else "common/eye_closed", pane.adjusted(9, 9, -9, -9))
