"""The curtain: it names the one player who may look, and shows a secret only while a button is held."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGraphicsView, QSizePolicy, QWidget

from mdapp.core.seats import Seat
from mdapp.ui.gamepad.spoken_names import continue_cue, how_to_continue
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK, BEFORE_A_SECRET
from mdapp.ui.services import Services
from mdapp.ui.speech.cues import Cue
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.table.secret_display import (
    SecretDisplay,
    SecretPiecesOverlay,
    paint_curtain,
    paint_curtain_border,
)
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.hold_button import HoldButton
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.scroll import FittedScrollArea

CARD_WIDTH, BAR_WIDTH, ANSWER_WIDTH, WIDE_PAGE_WIDTH = 560, 4000, 150, 780  # at standard text size
MOST_PICTURES = 3
PANE_SIZE = 84  # small, so that the glow of the screen gives nothing away
Direction = QBoxLayout.Direction
MIN_HEIGHT_FOR_AVATAR = 480  # of the page, at standard text size


class PrivacyCurtain(Overlay):
    """An overlay that tells the others to look away, and shows a player a secret while a button is held."""

    def __init__(self, page: QWidget, board: QGraphicsView, services: Services) -> None:
        super().__init__(page)
        self._board, self._services = board, services
        self.seat: Seat | None = None
        self._secret: SecretDisplay | None = None
        self._then: Callable[[], object] | None = None
        self._is_drawn = True
        self._cloth = AsyncBackdrop(self)
        self.is_secret_visible = False
        self._avatar = Illustration(64, 64, self._paint_avatar)
        self._title, self._advice = Label(role="title", centred=True), Label(centred=True)
        self._panes = Illustration(MOST_PICTURES * PANE_SIZE, PANE_SIZE, self._paint_secret_pictures)
        self.secret_label = Label(" ", "strong", centred=True)
        # Whatever it says, the button must not slide from under the finger that holds it.
        self.secret_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hold_button = HoldButton(act=self._on_hold_clicked)
        self.hold_button.pressed.connect(self._on_hold_pressed)
        self.hold_button.released.connect(self._on_hold_released)
        self.hold_button.set_picture("dance/eye")
        self.done_button = Button(act=self._close_and_continue, picture="common/tick")
        words = column(row(STRETCH, self._avatar, STRETCH), self._title, self._advice)
        answer = column(row(STRETCH, self._panes, STRETCH), self.secret_label, spacing=4)
        self._inside = column(FittedScrollArea(words), answer, FlowLayout(self.hold_button, self.done_button))
        self._card = self.add_centred_card(self._inside, CARD_WIDTH)
        self.pieces = SecretPiecesOverlay(self, board)

    def ask_others_to_look_away(self, seat: Seat, purpose: str, then: Callable[[], object]) -> None:
        """Ask the others to look away, and call `then` once the player says that they have."""
        self._open_for_player(seat, purpose, None, then, alone=False)

    def show_secret(
        self, seat: Seat, about: str, secret: SecretDisplay, then: Callable[[], object], *, alone: bool
    ) -> None:
        """Let one player hold a button to see a secret. If they play `alone`, no curtain is drawn."""
        self._services.press_filter.debounce(BEFORE_A_SECRET)
        self._open_for_player(seat, about, secret, then, alone=alone)

    def call_others_back(self, seat: Seat, then: Callable[[], object]) -> None:
        """Tell the others that they may look again. This also draws the pointer off a private choice."""
        advice = translate("Curtain", "Your secret is safe. Tell the others they can look again.")
        self._open_for_player(seat, advice, None, then, alone=False)
        self._advice.setText(advice)
        self._title.setText(translate("Curtain", "Everybody can look again!"))
        #: A button.
        self.done_button.setText(translate("Curtain", "Continue"))
        title = self._title.text()
        cue = continue_cue(title, self._services.button_names)
        self._services.narrator.prompt(advice, cue, seat)

    def close_overlay(self) -> None:
        self.hide_secret()
        self._secret = self._then = None
        super().close_overlay()

    def hide_secret(self) -> None:
        self._set_secret_visible(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._spotlight_rect().contains(event.position()):
            self.hold_button.setDown(True)
            self._on_hold_pressed()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.hold_button.isDown():
            self.hold_button.setDown(False)
            self._on_hold_released()
            self._on_hold_clicked()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pieces.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._is_drawn and not self._paints_secret_on_board:
                paint_curtain(painter, self, self._cloth)
                return
            shade = QPainterPath()
            shade.addRect(self.rect())
            shade.addEllipse(self._spotlight_rect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade, QColor(10, 8, 26, 120 if self._paints_secret_on_board else 170))
            if self._is_drawn:
                paint_curtain_border(painter, self, self._cloth)

    @property
    def _paints_secret_on_board(self) -> bool:
        return self._secret is not None and not self._secret.pictures

    def _spotlight_rect(self) -> QRectF:
        place = self._secret.place if self._secret else None
        return self._board.viewportTransform().mapRect(place) if place else QRectF()

    def _update_layout(self, *, as_bar: bool) -> None:
        """Lay the controls out as a card in the middle, or as a bar that leaves the board in sight."""
        scale = theme.text_scale()
        is_wide = as_bar and self._page.width() >= WIDE_PAGE_WIDTH * scale
        self._inside.setDirection(Direction.LeftToRight if is_wide else Direction.TopToBottom)
        self._inside.setStretch(0, is_wide)
        self._inside.set_margin(0 if as_bar else 10)
        self._avatar.setVisible(not as_bar and self._page.height() >= MIN_HEIGHT_FOR_AVATAR * scale)
        self._panes.setVisible(self._secret is not None and not as_bar)
        self.secret_label.setMinimumWidth(round(ANSWER_WIDTH * scale) * is_wide)
        self._title.set_role("heading" if as_bar else "title")
        self.position_card(self._card, BAR_WIDTH if as_bar else CARD_WIDTH, at_foot=as_bar)

    def _open_for_player(
        self, seat: Seat, about: str, secret: SecretDisplay | None, then: Callable[[], object], *, alone: bool
    ) -> None:
        self.seat, self._secret, self._then, self._is_drawn = seat, secret, then, not alone
        if alone:
            self._title.setText(translate("Curtain", "For your eyes only"))
            self._advice.setText(about)
        else:
            self._title.setText(translate("Curtain", "Only {name} can look").format(name=display_name(seat)))
            away = translate("Curtain", "Everybody else, please look away.")
            self._advice.setText(
                join_sentences(away, about) if self._paints_secret_on_board else f"{away}\n{about}"
            )
            self._services.sound.play("curtain")
        toggle, hold = translate("Curtain", "Show or hide"), translate("Curtain", "Hold to see")
        self.hold_button.setText(toggle if self._services.settings.press_twice else hold)
        done, ready = translate("Curtain", "Done"), translate("Curtain", "Nobody else is looking")
        self.done_button.setText(done if secret else ready)
        for part in (self.secret_label, self.hold_button):
            part.setVisible(secret is not None)
        is_opaque = self._is_drawn and not self._paints_secret_on_board
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_opaque)
        self._update_layout(as_bar=self._paints_secret_on_board)
        next_step = self.hold_button if secret else self.done_button
        self._highlight_next_button(next_step)
        self.open_overlay(next_step)
        self._announce()

    def _announce(self) -> None:
        title, buttons = self._title.text(), self._services.button_names
        words, how = join_sentences(title, self._advice.text()), how_to_continue(buttons)
        is_held = self._secret and not self._services.settings.press_twice
        if is_held and buttons:
            #: Only spoken. The blanks are a controller's buttons.
            how = translate("Curtain", "Hold {select} to see. Then press {back}.")
            how = how.format(select=buttons.select, back=buttons.back)
        elif is_held:
            how = translate("Curtain", "Hold the eye button. Then press the tick.")
        warning = translate("Curtain", "Your screen reader will say the secret out loud. Use headphones.")
        cue = Cue(join_sentences(title if self._is_drawn else "", how), title)
        self._services.narrator.prompt(join_sentences(words, warning), cue, self.seat)

    def _highlight_next_button(self, next_step: Button) -> None:
        for button in (self.hold_button, self.done_button):
            button.set_role("primary" if button is next_step else "")
        # The look cannot be thrown away by a stray press before it has been taken.
        is_repeatable = self._secret is not None and self._secret.is_repeatable
        self.done_button.setEnabled(next_step is self.done_button or is_repeatable)

    def _set_secret_visible(self, showing: bool) -> None:
        shown = self._secret if showing else None
        self.is_secret_visible = shown is not None
        self.secret_label.setText((shown and shown.text) or " ")
        self._panes.update()
        self.pieces.shown = shown.pieces if shown else ()
        self.pieces.update()
        if shown:
            self._highlight_next_button(self.done_button)
            words = join_sentences(shown.text, shown.screen_reader_text)
            self._services.narrator.announce(words, "", SpeechKind.ANSWER)

    def _on_hold_pressed(self) -> None:
        if not self._services.settings.press_twice:
            self._set_secret_visible(True)

    def _on_hold_released(self) -> None:
        if not self._services.settings.press_twice:
            self.hide_secret()

    def _on_hold_clicked(self) -> None:
        if self._services.settings.press_twice:
            self._set_secret_visible(not self.is_secret_visible)

    def _close_and_continue(self) -> None:
        then = self._then
        self.close_overlay()
        self._services.press_filter.debounce(AFTER_A_CLICK)
        if then:
            then()

    def _paint_avatar(self, painter: QPainter) -> None:
        if self.seat:
            paint_avatar(painter, self.seat, QRectF(0, 0, 64, 64))

    def _paint_secret_pictures(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme.LINE))
        painter.setBrush(QColor(theme.NIGHT))
        pictures = self._secret.pictures if self._secret else ()
        for index, picture in enumerate(pictures):
            pane = QRectF((index + (MOST_PICTURES - len(pictures)) / 2) * PANE_SIZE, 0, PANE_SIZE, PANE_SIZE)
            painter.drawRoundedRect(pane.adjusted(2, 1, -2, -1), 16, 16)
            shown = picture if self.is_secret_visible else "common/eye_closed"
            art.paint_fitted(painter, shown, pane.adjusted(9, 9, -9, -9))
