"""The seats round a camp fire: a player on a tree stump, and an empty stump."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets.gamepad_owners import paint_gamepad_icon
from mdapp.app.widgets.levels import level_stars
from mdapp.core.seats import Seat
from mdapp.ui.cast.rig import paint_still
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.i18n.text import display_name, fitted_name, level_name, translate, whole_name
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button, ButtonRole, RoundButton
from mdapp.ui.widgets.label import escape_tooltip

# In units.
SMALLEST_FIGURE, TAG_PADDING, BADGE_SIZE, STAR_SIZE = 56, 10, 28, 22
# In the units of a figure's art.
HEAD, BROOCH = QRectF(-32, -32, 64, 64), QRectF(-9, 30, 18, 18)
PAIR_SIZE, PAIR_SHIFT, LAP = 0.8, 19, 52  # each of a pair is smaller, and sits aside at the same height
FIGURE_TOP, FIGURE_WIDTH, FIGURE_HEIGHT = -34, 72, 100  # down to where the name covers the stump
# In shares of the clearing. The places go clockwise, and each is given by its upper left corner.
PLACES = ((0.02, 0.07), (0.26, 0.03), (0.5, 0.03), (0.74, 0.07), (0.72, 0.53), (0.04, 0.53))
PLACE_WIDTH, PLACE_HEIGHT = 0.24, 0.46
FIRE_BASE, FIRE_HEIGHT = 0.8, 0.42
ROBE = "setup/robe"
ORNAMENTS = {4: "setup/cat", 5: "setup/lantern"}  # on the stumps in front, while they are free


class Campfire(QWidget):
    """A clearing with a fire, and the seats in a ring round it. A `sign` stands in front of the fire."""

    def __init__(self, sign: Button | None = None, figure_size: int = SMALLEST_FIGURE) -> None:
        super().__init__()
        self._sign, self._figure_size = sign, figure_size
        if sign:
            sign.setParent(self)
        self._seats: Sequence[Button] = ()
        self._scenery = AsyncBackdrop(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        theme.follow(self)

    def set_seats(self, seats: Sequence[Button]) -> None:
        for old in self._seats:
            old.hide()
            old.deleteLater()
        self._seats = seats
        self._arrange()
        for seat in seats:
            seat.setParent(self)
            seat.show()
        if self._sign:
            self._sign.raise_()

    def restyle(self) -> None:
        line = QFontMetrics(theme.text_font("name")).height()
        self.setMinimumHeight(round((theme.px(self._figure_size + TAG_PADDING) + line) / PLACE_HEIGHT))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if not theme.is_high_contrast():
                self._scenery.request_render("setup/clearing", area, area, self.devicePixelRatioF())
                self._scenery.paint(painter)
            base = QPointF(self.width() // 2, round(FIRE_BASE * self.height()))
            scale = FIRE_HEIGHT * self.height() / art.view_box("setup/fire").height()
            art.paint_cached_at(painter, "setup/fire", base, scale)

    def _arrange(self) -> None:
        stretch = QTransform.fromScale(self.width(), self.height())
        for seat, corner in zip(self._seats, PLACES, strict=False):
            seat.setGeometry(stretch.mapRect(QRectF(*corner, PLACE_WIDTH, PLACE_HEIGHT)).toRect())
        if sign := self._sign:
            sign.resize(sign.sizeHint())
            sign.move((self.width() - sign.width()) // 2, self.height() - sign.height())


class _Stump(Button):
    """A tree stump that grows with its room, with space for a name at its foot."""

    def __init__(self, act: Callable[[], object], role: ButtonRole) -> None:
        super().__init__("", act, role)

    def paint_face(self, painter: QPainter) -> None:
        if self.isChecked():
            art.paint_cached(painter, "setup/spotlight", QRectF(self.rect()))
        self.paint_art(painter, "setup/stump")

    def nextCheckState(self) -> None:
        """Leave the check to whoever picks one stump out."""

    def paint_art(self, painter: QPainter, name: str, tint: art.Tint = None) -> None:
        art.paint_cached(painter, name, self.place(art.view_box(name)), tint)

    def paint_name(self, painter: QPainter, text: str, surface: skin.Skin) -> None:
        metrics, padding = painter.fontMetrics(), theme.px(TAG_PADDING)
        width, height = min(self.width(), metrics.horizontalAdvance(text) + 4 * padding), self._tag_height()
        tag = QRect((self.width() - width) // 2, self.height() - height, width, height)
        surface.paint(painter, tag, is_hovered=self.underMouse())
        painter.setPen(surface.ink.text)
        painter.drawText(tag.translated(0, -theme.px(1)), Qt.AlignmentFlag.AlignCenter, text)

    def place(self, part: QRectF) -> QRectF:
        """Return where a part of the figure's art is in the widget."""
        room = self.height() - self._tag_height()
        scale = min(self.width() / FIGURE_WIDTH, room / FIGURE_HEIGHT)
        top = room - (FIGURE_TOP + FIGURE_HEIGHT) * scale
        return QRectF(QTransform(scale, 0, 0, scale, self.width() / 2, top).mapRect(part).toRect())

    def name_width(self) -> int:
        return self.width() - 2 * theme.px(TAG_PADDING)

    def _tag_height(self) -> int:
        return self.fontMetrics().height() + theme.px(TAG_PADDING)


class _LeaveButton(RoundButton):
    """A small cross, in the corner of an area that is large enough for a finger."""

    def paint_face(self, painter: QPainter) -> None:
        painter.translate(self.width() * 0.3, self.height() * 0.2)
        painter.scale(0.6, 0.6)
        super().paint_face(painter)


class SeatCard(_Stump):
    """A player or a pair on a stump. A press changes them, and a cross takes them out of the game."""

    def __init__(
        self,
        seat: Seat,
        pads: GamepadManager,
        change: Callable[[], object],
        leave: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(change, "card")
        self._seat, self._pads, name = seat, pads, display_name(seat)
        #: A button that changes a player's name, avatar or boosts.
        self.setAccessibleName(translate("Players", "Edit {name}").format(name=name))
        self.setAccessibleDescription(level_name(seat.bot))
        self.setToolTip(escape_tooltip(whole_name(seat)))
        leaving = translate("Setup", "Play without {name}").format(name=name)
        self.leave_button = _LeaveButton("common/cross", leaving, leave or tuple, theme.TARGET_SIZE)
        self.leave_button.setParent(self)
        self.leave_button.setHidden(leave is None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.leave_button.resize(self.leave_button.sizeHint())
        head = self.place(HEAD)
        top = (
            head.bottom() - theme.px(TAG_PADDING) if self._seat.partner else head.center().y()
        )  # clear of a face
        self.leave_button.move(self.width() - self.leave_button.width(), round(top))

    def paint_content(self, painter: QPainter) -> None:
        seat, badge = self._seat, theme.px(BADGE_SIZE)
        area, symbol, players = self.place(HEAD), art.symbol_for(seat.colour), seat.players
        for index, player in reversed(list(enumerate(players))):
            at = QTransform()
            if len(players) > 1:
                at.translate((2 * index - 1) * PAIR_SHIFT, (1 - PAIR_SIZE) * LAP).scale(PAIR_SIZE, PAIR_SIZE)
            robe, head, brooch = (self.place(at.mapRect(part)) for part in (art.view_box(ROBE), HEAD, BROOCH))
            art.paint_cached(painter, ROBE, robe, seat.colour)
            paint_still(painter, art.avatar_for(player) or symbol, head, seat.colour)
            art.paint_cached(painter, symbol, brooch)
        if self.fontMetrics().horizontalAdvance(whole_name(seat)) > self.name_width() and seat.partner:
            painter.setFont(theme.text_font("strong"))  # which is narrower
        name = fitted_name(seat, painter.fontMetrics(), self.name_width())
        self.paint_name(painter, name, skin.EMBER if self.isChecked() else skin.TAG)
        pad = QRectF(0, area.bottom(), badge * 1.3, badge)
        paint_gamepad_icon(painter, self._pads, seat, pad)
        size = theme.px(STAR_SIZE) if seat.bot else badge
        for index, name in enumerate(_badges(seat)):
            art.paint_cached(painter, name, QRectF(0, 0.85 * size * index, size, size))


def _badges(seat: Seat) -> list[str]:
    """Return the art of a computer's level, or of a person's boosts."""
    boosts = {"start": seat.boost.head_start, "hints": seat.boost.hints, "memory": seat.boost.memory}
    names = [f"people/help_{name}" for name, has in boosts.items() if has]
    return level_stars(seat.bot) if seat.bot else ["people/little_one"] * seat.has_little_one + names


class EmptySeatCard(_Stump):
    """A free stump. The next to be taken glows, and has an ember while the game cannot start without it."""

    def __init__(self, act: Callable[[], object], index: int, *, is_next: bool, is_needed: bool) -> None:
        super().__init__(act, "primary" if is_next and is_needed else "bare")
        self._is_next, self._ornament = is_next, ORNAMENTS.get(index)
        self.setAccessibleName(translate("Setup", "Add a player"))
        if not is_next:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paint_content(self, painter: QPainter) -> None:
        if thing := "setup/welcome" if self._is_next or self.underMouse() else self._ornament:
            self.paint_art(painter, thing)
        if self._is_next:
            #: On an empty place at the table.
            words = translate("Setup", "Join in")
            fits = self.fontMetrics().horizontalAdvance(words) < self.name_width()
            self.paint_name(
                painter,
                words if fits else "+",
                skin.EMBER if self.role == "primary" or self.isChecked() else skin.PLANK,
            )
