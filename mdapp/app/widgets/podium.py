"""The decorations of a win: bunting, a new badge, and a podium whose steps rise one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from mdapp.core.seats import Seat, Seats
from mdapp.core.statistics import Badge
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.basic import Illustration, Label, row, ui_scale_of

STEP_WIDTH, HEIGHT, AVATAR_SIZE = 110, 200, 84
STEP_HEIGHTS = {1: 84, 2: 62, 3: 46}
RISE_MS = 1500


def new_badge_row(badge: Badge) -> QLayout:
    words = Label(translate("Badges", "New badge: {badge}").format(badge=tr_phrase(badge.title)), "strong")
    line = row(Illustration.of(badge.picture, 40, 40), words, spacing=6)
    line.setStretch(1, 1)
    return line


class Bunting(QWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._height * ui_scale_of(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(painter, "ending/bunting", QRectF(self.rect()))


class Podium(QWidget):
    def __init__(
        self, seats: Seats, places: Sequence[int], height: int, *, crowned: bool, still: bool
    ) -> None:
        super().__init__()
        self._height, self._crowned = height, crowned
        ranked = sorted(
            (pair for pair in zip(places, seats, strict=True) if pair[0] in STEP_HEIGHTS),
            key=lambda pair: pair[0],
        )
        self._steps = ranked[1::2][::-1] + ranked[::2]  # the best in the middle
        self.setAccessibleName(", ".join(f"{place}. {display_name(seat)}" for place, seat in ranked))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._rise = QVariantAnimation(
            self, startValue=float(still), endValue=1.0, duration=0 if still else RISE_MS
        )
        self._rise.valueChanged.connect(self._on_animation_step)
        self._rise.start()

    def sizeHint(self) -> QSize:
        return QSize(0, min(round(self._height * ui_scale_of(self)), self.window().height() // 3))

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
                self._paint_step(
                    painter, QPointF(index * STEP_WIDTH, HEIGHT - STEP_HEIGHTS[place] + sunk), place, seat
                )

    def _paint_step(self, painter: QPainter, top: QPointF, place: int, seat: Seat) -> None:
        face = QRectF(
            top.x() + (STEP_WIDTH - AVATAR_SIZE) / 2, top.y() - AVATAR_SIZE + 8, AVATAR_SIZE, AVATAR_SIZE
        )
        is_crowned = place == 1 and self._crowned
        if is_crowned:
            art.paint_cached(painter, "ending/rays", face.adjusted(-38, -38, 38, 38))
        art.paint_cached(
            painter, "ending/step", QRectF(top.x() - 1, top.y(), STEP_WIDTH + 2, STEP_HEIGHTS[1])
        )
        painter.setFont(theme.font(30, title=True))
        painter.setPen(QColor(theme.PANEL))
        painter.drawText(
            QRectF(top.x(), top.y() + 14, STEP_WIDTH, 34), Qt.AlignmentFlag.AlignCenter, str(place)
        )
        paint_avatar(painter, seat, face)
        if is_crowned:
            art.paint_cached(painter, "ending/crown", QRectF(face.center().x() - 30, face.top() - 32, 60, 42))

    def _on_animation_step(self) -> None:
        self.update()
