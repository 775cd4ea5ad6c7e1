"""The decorations of a win: bunting, a new badge, and a podium whose steps rise one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets.strip import Strip
from mdapp.core.seats import Seat, Seats
from mdapp.core.statistics import Badge
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row

STEP_WIDTH, HEIGHT, AVATAR_SIZE = 110, 200, 84
STEP_HEIGHTS = {1: 84, 2: 62, 3: 46}
RISE_MS = 1500


def icon_label_row(picture: str, size: int, label: Label, tint: art.Tint = None) -> QLayout:
    line = row(Illustration.of(picture, size, size, tint), label, spacing=6)
    line.setStretch(1, 1)
    return line


def new_badge_row(badge: Badge) -> QLayout:
    words = Label(translate("Badges", "New badge: {badge}").format(badge=tr_phrase(badge.title)), "strong")
    return icon_label_row(badge.picture, 40, words)


class Bunting(Strip):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(painter, "ending/bunting", QRectF(self.rect()))


class Podium(Strip):
    def __init__(
        self, seats: Seats, places: Sequence[int], height: int, *, crowned: bool, still: bool
    ) -> None:
        super().__init__(height)
        self._crowned = crowned
        on_podium = (pair for pair in zip(places, seats, strict=True) if pair[0] in STEP_HEIGHTS)
        ranked = sorted(on_podium, key=lambda pair: pair[0])
        self._steps = ranked[1::2][::-1] + ranked[::2]  # the best in the middle
        self.setAccessibleName(", ".join(f"{place}. {display_name(seat)}" for place, seat in ranked))
        duration = 0 if still else RISE_MS
        self._rise = QVariantAnimation(self, startValue=float(still), endValue=1.0, duration=duration)
        self._rise.valueChanged.connect(self.update)
        self._rise.start()

    def sizeHint(self) -> QSize:
        return QSize(0, min(super().sizeHint().height(), self.window().height() // 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = STEP_WIDTH * len(self._steps)
        scale = min(self.height() / HEIGHT, self.width() / width)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.translate((self.width() - width * scale) / 2, self.height() - HEIGHT * scale)
            painter.scale(scale, scale)
            for index, (place, seat) in enumerate(self._steps):
                # The last place comes up first.
                t = min(1, max(0, 2 * self._rise.currentValue() - (len(STEP_HEIGHTS) - place) / 2))
                sunk = HEIGHT * (1 - QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(t))
                top = QPointF(index * STEP_WIDTH, HEIGHT - STEP_HEIGHTS[place] + sunk)
                self._paint_step(painter, top, place, seat)

    def _paint_step(self, painter: QPainter, top: QPointF, place: int, seat: Seat) -> None:
        x, y = top.x(), top.y()
        avatar = QRectF(x + (STEP_WIDTH - AVATAR_SIZE) / 2, y - AVATAR_SIZE + 8, AVATAR_SIZE, AVATAR_SIZE)
        is_crowned = place == 1 and self._crowned
        if is_crowned:
            art.paint_cached(painter, "ending/rays", avatar.adjusted(-38, -38, 38, 38))
        art.paint_cached(painter, "ending/step", QRectF(x - 1, y, STEP_WIDTH + 2, STEP_HEIGHTS[1]))
        painter.setFont(theme.font(30, title=True))
        painter.setPen(QColor(theme.PANEL))
        painter.drawText(QRectF(x, y + 14, STEP_WIDTH, 34), Qt.AlignmentFlag.AlignCenter, str(place))
        paint_avatar(painter, seat, avatar)
        if is_crowned:
            crown = QRectF(avatar.center().x() - 30, avatar.top() - 32, 60, 42)
            art.paint_cached(painter, "ending/crown", crown)
