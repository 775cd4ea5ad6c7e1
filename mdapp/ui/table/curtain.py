"""The curtain: it names the one player who may look, and shows a secret only while a button is held."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QInputDevice, QKeyEvent, QPainter, QPaintEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import announce, name_of, translate
from mdapp.ui.input.press_guard import BEFORE_A_SECRET
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, column, row, set_style, zoom_of
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.overlay import Fitted, Overlay
from mdapp.ui.widgets.tokens import paint_token

WINDOW = QRectF(0, 0, 84, 84)  # small, so that the glow of the screen gives nothing away
ROOMY = 480  # the height of a page, in standard type, that has room for the player's sign


@dataclass(frozen=True)
class Glimpse:
    """A secret, as a small picture and a word or two."""

    art: str
    words: str


class HoldButton(Button):
    """Down for as long as Enter is, as it is for Space, the pointer and a finger."""

    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__(act=act)
        # Windows holds back the mouse press of a finger that keeps still, and then makes it a right click.
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return super().event(event)
        if event.type() == QEvent.Type.TouchBegin:
            self.setDown(True)
            self.pressed.emit()
        elif event.type() != QEvent.Type.TouchUpdate:
            self.setDown(False)
            self.released.emit()
            if event.type() == QEvent.Type.TouchEnd:
                self.clicked.emit()
        event.accept()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super(Button, self).keyPressEvent(_as_space(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        super().keyReleaseEvent(_as_space(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.released.emit()


def _as_space(event: QKeyEvent) -> QKeyEvent:
    if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return event
    return QKeyEvent(event.type(), Qt.Key.Key_Space, event.modifiers(), " ", event.isAutoRepeat())


class Curtain(Overlay):
    def __init__(self, page: QWidget, services: Services) -> None:
        super().__init__(page)
        self._services = services
        self._seat: Seat | None = None
        self._glimpse: Glimpse | None = None
        self._then: Callable[[], object] | None = None
        self._drawn = True
        self.showing = False
        self._token = Illustration(64, 64, self._paint_token)
        self._title, self._advice = Label(role="title", centred=True), Label(centred=True)
        self._window = Illustration(round(WINDOW.width()), round(WINDOW.height()), self._paint_window)
        self.answer = Label(" ", "strong", centred=True)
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
        self.centre(column(Fitted(words), secret, FlowLayout(self.hold, self.done), margin=18), 560)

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
        """Lead the pointer away from a private choice, on which it would rest for all to see."""
        advice = translate("Curtain", "The pointer could give your secret away. Move it to this button.")
        self._fall(seat, advice, None, then, alone=False)
        self._advice.setText(advice)
        self._title.setText(translate("Curtain", "One moment, {name}").format(name=name_of(seat)))
        self.done.setText(translate("Curtain", "Everybody may look again"))
        self.done.setAccessibleDescription("")

    def lift(self) -> None:
        self.conceal()
        self._glimpse = self._then = None
        super().lift()

    def conceal(self) -> None:
        self._show(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._drawn:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            cloth = art.pixmap("common/curtain", QSizeF(self.size()), self.devicePixelRatioF(), cover=True)
            painter.drawPixmap(QPoint(), cloth)

    def _fall(
        self, seat: Seat, purpose: str, glimpse: Glimpse | None, then: Callable[[], object], *, alone: bool
    ) -> None:
        self._seat, self._glimpse, self._then, self._drawn = seat, glimpse, then, not alone
        if alone:
            self._title.setText(translate("Curtain", "For your eyes only"))
            self._advice.setText(purpose)
        else:
            self._title.setText(translate("Curtain", "Only {name} may look").format(name=name_of(seat)))
            self._advice.setText(
                "\n".join([translate("Curtain", "Everybody else, please look away."), purpose])
            )
            self._services.sound.play("curtain")
        twice = self._services.settings.press_twice
        self.hold.setText(
            translate("Curtain", "Show or hide") if twice else translate("Curtain", "Hold to see")
        )
        warning = translate("Curtain", "A screen reader will speak the secret aloud. Use headphones.")
        self.hold.setAccessibleDescription(warning)
        self.done.setAccessibleDescription("" if glimpse else warning)
        self.done.setText(
            translate("Curtain", "Done") if glimpse else translate("Curtain", "Nobody else is looking")
        )
        for part in (self._window, self.answer, self.hold):
            part.setVisible(glimpse is not None)
        self._token.setVisible(self._page.height() >= ROOMY * zoom_of(self))
        self._lead_to(self.hold if glimpse else self.done)
        self.cover(self.hold if glimpse else self.done)
        announce(self, " ".join([f"{self._title.text()}.", self._advice.text(), warning]))

    def _lead_to(self, next_step: Button) -> None:
        for button in (self.hold, self.done):
            set_style(button, "role", "primary" if button is next_step else "")
        # The look cannot be thrown away by a stray press before it has been taken.
        self.done.setEnabled(next_step is self.done)

    def _show(self, showing: bool) -> None:
        self.showing = showing and self._glimpse is not None
        self.answer.setText(self._glimpse.words if self._glimpse and self.showing else " ")
        self._window.update()
        if self._glimpse and self.showing:
            self._lead_to(self.done)
            announce(self, self._glimpse.words)

    def _pressed(self) -> None:
        if not self._services.settings.press_twice:
            self._show(True)

    def _released(self) -> None:
        if not self._services.settings.press_twice:
            self.conceal()

    def _clicked(self) -> None:
        if self._services.settings.press_twice:
            self._show(not self.showing)

    def _leave(self) -> None:
        then = self._then
        self.lift()
        if then:
            then()

    def _paint_token(self, painter: QPainter) -> None:
        if self._seat:
            paint_token(painter, self._seat, QRectF(0, 0, 64, 64))

    def _paint_window(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme.STORYBOOK["line"]))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(WINDOW.adjusted(1, 1, -1, -1), 16, 16)
        shown = self._glimpse.art if self._glimpse and self.showing else "common/eye_closed"
        art.fit(painter, shown, WINDOW.adjusted(16, 16, -16, -16))
