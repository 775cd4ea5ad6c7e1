"""The cards that stand for the seats at a table: a player's, and an empty one."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from mdapp.app.widgets.gamepad_owners import paint_gamepad_icon
from mdapp.app.widgets.levels import level_stars
from mdapp.core.seats import Seat
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.i18n.text import display_name, level_name, translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, ButtonRole, RoundButton
from mdapp.ui.widgets.label import escape_tooltip

# In units.
SMALLEST_PICTURE, LARGEST_PICTURE, PADDING, BADGE_SIZE, STAR_SIZE = 52, 150, 11, 28, 22


class _Card(Button):
    """A picture above one line of text. The picture grows with the room that the card is given."""

    def __init__(self, act: Callable[[], object], role: ButtonRole) -> None:
        super().__init__("", act, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def restyle(self) -> None:
        super().restyle()
        self.setMaximumHeight(self._height_with(LARGEST_PICTURE))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(SMALLEST_PICTURE + 2 * PADDING), self._height_with(SMALLEST_PICTURE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_caption(self, painter: QPainter, text: str) -> QRectF:
        """Paint the line of text, and return the square above it that is left for the picture."""
        size = min(self.height() - self._height_with(0), self.width() - theme.px(2 * PADDING + 8))
        top = (self.height() - self._height_with(0) - size) // 2 + theme.px(PADDING)
        side, metrics = theme.px(PADDING), self.fontMetrics()
        line = QRect(side, top + size, self.width() - 2 * side, metrics.height())
        painter.setPen(self.palette().color(theme.TEXT_ROLE))
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, shown)
        return QRectF((self.width() - size) // 2, top, size, size)

    def _height_with(self, picture: int) -> int:
        return theme.px(picture + 2 * PADDING) + self.fontMetrics().height()


class _LeaveButton(RoundButton):
    """A small cross, in the corner of an area that is large enough for a finger."""

    def paint_face(self, painter: QPainter) -> None:
        painter.translate(self.width() * 0.3, 0)
        painter.scale(0.7, 0.7)
        super().paint_face(painter)


class SeatCard(_Card):
    """A player's card. Pressing it changes the player, and its cross takes them out of the game."""

    def __init__(
        self, seat: Seat, pads: GamepadManager, change: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        super().__init__(change, "card")
        self._seat, self._pads, name = seat, pads, display_name(seat)
        self.setAccessibleName(translate("Players", "Change {name}").format(name=name))
        self.setAccessibleDescription(level_name(seat.bot))
        self.setToolTip(escape_tooltip(seat.name))
        leaving = translate("Setup", "Play without {name}").format(name=name)
        self.leave_button = _LeaveButton("common/cross", leaving, leave, theme.TARGET_SIZE)
        self.leave_button.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.leave_button.resize(self.leave_button.sizeHint())
        self.leave_button.move(self.width() - self.leave_button.width(), 0)

    def paint_content(self, painter: QPainter) -> None:
        seat, badge = self._seat, theme.px(BADGE_SIZE)
        area = self.paint_caption(painter, " ".join(seat.name.split()))
        paint_avatar(painter, seat, area)
        pad = QRectF(area.left() - badge / 3, area.bottom() - badge, badge * 1.3, badge)
        paint_gamepad_icon(painter, self._pads, seat, pad)
        size = theme.px(STAR_SIZE) if seat.bot else badge
        for index, name in enumerate(_badges(seat)):
            art.paint_cached(painter, name, QRectF(badge / 4, badge / 3 + 0.85 * size * index, size, size))


def _badges(seat: Seat) -> list[str]:
    """Return the art of a computer's level, or of a person's boosts."""
    boosts = {"start": seat.boost.head_start, "hints": seat.boost.hints, "memory": seat.boost.memory}
    return (
        level_stars(seat.bot) if seat.bot else [f"people/help_{name}" for name, has in boosts.items() if has]
    )


class EmptySeatCard(_Card):
    """The outline of a card. It is an ember while the game cannot start without somebody in it."""

    def __init__(self, act: Callable[[], object], *, is_next: bool, is_needed: bool) -> None:
        super().__init__(act, "primary" if is_next and is_needed else "bare")
        self.setAccessibleName(translate("Setup", "Add a player"))
        if not is_next:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paint_face(self, painter: QPainter) -> None:
        if self.role == "primary":
            super().paint_face(painter)

    def paint_content(self, painter: QPainter) -> None:
        if self.role == "primary":
            art.paint_cached(
                painter, "people/add", self.paint_caption(painter, translate("Setup", "Join in"))
            )
            return
        inset, corner = theme.px(5), theme.px(10)
        ink = QColor(self.palette().color(theme.MUTED_ROLE))
        ink.setAlphaF(1 if self.underMouse() else 0.45)
        painter.setPen(QPen(ink, 2 * theme.scale(), Qt.PenStyle.DashLine))
        painter.drawRoundedRect(self.rect().adjusted(inset, inset, -inset, -inset), corner, corner)
        area = self.paint_caption(painter, "")
        art.paint_cached(painter, "people/empty", area.translated(0, self.fontMetrics().height() // 2))
