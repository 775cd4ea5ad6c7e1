"""The decorations of a win: bunting, a new badge, and a podium whose steps rise one after another."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets.strip import Strip
from mdapp.core.seats import Seat, Seats
from mdapp.core.statistics import Badge
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row

STEP = skin.Skin("step", 22, 0, theme.LIGHT_INK)
STEP_WIDTH, LOWEST_STEP = 290, 52  # units, at most and at least
STEP_SHARES = (0.37, 0.28, 0.21, 0.17, 0.15, 0.13)  # of the podium's height, by place
RAYS_WIDTH = 1.6  # in portraits
RISE_MS = 1500


def icon_label_row(picture: str, size: int, label: Label, tint: art.Tint = None) -> QLayout:
    line = row(Illustration.of(picture, size, size, tint), label, spacing=6)
    line.setStretch(1, 1)
    return line


def new_badge_text(badge: Badge) -> str:
    return translate("Badges", "New badge: {badge}").format(badge=tr_phrase(badge.title))


def new_badge_row(badge: Badge) -> QLayout:
    return icon_label_row(badge.picture, 40, Label(new_badge_text(badge), "strong"))


class Bunting(Strip):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(painter, "ending/bunting", QRectF(self.rect()))


class Podium(Strip):
    """A step for each player, with the best in the middle. The steps rise when it is first shown."""

    def __init__(
        self,
        seats: Seats,
        places: Sequence[int],
        height: int,
        *,
        crowned: bool,
        still: bool,
        marks: Sequence[str] = (),
    ) -> None:
        """`marks` are written on the steps, by seat, in place of the places."""
        super().__init__(height)
        self._seats, self._places, self._crowned = seats, places, crowned
        self._marks = marks or [str(place) for place in places]
        ranked = sorted(range(len(seats)), key=places.__getitem__)
        self.order = ranked[1::2][::-1] + ranked[::2]  # of the seats, from left to right
        names = (filter(None, (self._marks[seat], display_name(seats[seat]))) for seat in ranked)
        self.setAccessibleName(", ".join(map(". ".join, names)))
        self._risen = [float(still)] * len(seats)
        self._rise = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=RISE_MS)
        self._rise.valueChanged.connect(self._on_rise)

    def showEvent(self, event: QShowEvent) -> None:
        if not any(self._risen):
            self._rise.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for seat in self.order:
                if event.region().intersects(self._reach(seat)):
                    self._paint_step(painter, seat)

    def _on_rise(self, progress: float) -> None:
        for seat, place in enumerate(self._places):
            lateness = max(0, 3 - place) / 2  # the last place comes up first
            risen = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(2 * progress - lateness)
            if risen != self._risen[seat]:
                self._risen[seat] = risen
                self.update(self._reach(seat))

    def _column(self, seat: int) -> QRect:
        count = len(self.order)
        width = min(self.width() // count, round(STEP_WIDTH * theme.text_scale()))
        left = (self.width() - count * width) // 2 + self.order.index(seat) * width
        return QRect(left, 0, width, self.height())

    def _reach(self, seat: int) -> QRect:
        """Return where a step is painted. A winner's rays reach over its neighbours."""
        column = self._column(seat)
        beyond = column.width() // 6 if self._places[seat] == 1 else 0
        return column.adjusted(-beyond, 0, beyond, 0)

    def _paint_step(self, painter: QPainter, seat: int) -> None:
        column, place = self._column(seat), self._places[seat]
        height = min(self.height(), round(2.2 * column.width()))
        step = QRect(0, 0, column.width(), max(theme.px(LOWEST_STEP), round(height * STEP_SHARES[place - 1])))
        step.moveBottomLeft(column.bottomLeft() + QPoint(0, round(height * (1 - self._risen[seat]))))
        is_crowned = place == 1 and self._crowned
        size = round(min(0.8 * column.width(), height * (0.47 if is_crowned else 0.42)))
        figure = self._figure(self._seats[seat], size, is_crowned=is_crowned)
        half = figure.deviceIndependentSize().width() / 2
        corner = QPointF(step.center().x() - half, step.top() - 0.49 * size - half)
        painter.drawPixmap(corner.toPoint(), figure)
        STEP.paint(painter, step)
        front = step.adjusted(0, theme.px(16), 0, -theme.px(10))
        painter.setFont(theme.font(max(theme.px(22), min(theme.px(64), 0.7 * front.height())), title=True))
        painter.setPen(QColor(STEP.ink.accent))
        painter.drawText(front, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self._marks[seat])

    def _figure(self, seat: Seat, size: int, *, is_crowned: bool) -> QPixmap:
        """Return a player's portrait as one cached picture, with a winner's crown and rays."""

        def draw(painter: QPainter) -> None:
            if is_crowned:
                art.paint(painter, "ending/rays", scale=size / 250)
            paint_avatar(painter, seat, QRectF(-size / 2, -size / 2, size, size))
            if is_crowned:
                art.paint(painter, "ending/crown", QPointF(0, -0.58 * size), size / 170)

        side = size * (RAYS_WIDTH if is_crowned else 1)
        density, bounds = self.devicePixelRatioF(), QRectF(-side / 2, -side / 2, side, side)
        key = f"podium/{art.avatar_for(seat)}/{seat.colour}/{is_crowned}/{size}/{density}"
        return art.get_or_cache(key, partial(art.rasterise, bounds, density, draw))
