"""The standings of a night as a race on brooms, toward a gate before the moon."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets.figure import paint_figure
from mdapp.app.widgets.pictures import ExpandingPicture
from mdapp.core.seats import Seat
from mdapp.storage.night import Night
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import BoxLayout, column, row
from mdapp.ui.widgets.panel import Panel

PENNANT = skin.Skin("pennant", 26, 6, theme.DARK_INK)
PENNANT_WIDTH, LEAST_HEIGHT, LARGEST_ZOOM = 180, 58, 1.8  # the first two in units
TOW_HEIGHT = 0.7  # where the pennant hangs, as a share of the rider's height
FLIGHT_MS = 1800


class RaceLane(QWidget):
    """One player's lane, where they fly a broom and tow a pennant with their name and points."""

    def __init__(self, seat: Seat, total: int, gain: int, before: float, now: float) -> None:
        """`before` and `now` are fractions of the lane's length."""
        super().__init__()
        self._seat, self._now = seat, now
        line = row(
            ElidedLabel(seat.name, "name"), Label(str(total), "figure", wrap=False), margin=(20, 0, 16, 4)
        )
        line.setStretch(0, 1)
        self._pennant, self._gain = (
            Panel(line, PENNANT),
            Label(f"+{gain}" if gain else "", "figure", wrap=False),
        )
        for part in (self._pennant, self._gain):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        duration = 0 if before == now else FLIGHT_MS
        self._flight = QVariantAnimation(self, startValue=before, endValue=now, duration=duration)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self._place_parts)
        self._flight.start()
        theme.follow(self)

    def restyle(self) -> None:
        self.updateGeometry()
        self._place_parts()

    def sizeHint(self) -> QSize:
        return QSize(0, max(theme.px(LEAST_HEIGHT), self._pennant.sizeHint().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_parts()

    def paintEvent(self, event: QPaintEvent) -> None:
        rider, tail = self._rider_area(self._flight.currentValue()), 0.8 * self._pennant.width()
        wake = QSizeF(self._rider_area(self._now).left() - tail, self._pennant.height())
        with QPainter(self) as painter:
            left = round(rider.left() - tail - wake.width())
            painter.drawPixmap(left, self._pennant.y(), self._picture(self._draw_trail, wake))
            painter.drawPixmap(rider.topLeft().toPoint(), self._picture(self._draw_rider, rider.size()))

    def _picture(self, draw: Callable[[QSizeF, QPainter], None], size: QSizeF) -> QPixmap:
        area, density = QRectF(QPointF(), size), self.devicePixelRatioF()
        key = f"race/{draw.__name__}/{art.avatar_for(self._seat)}/{self._seat.colour}/{size}/{density}"
        return art.get_or_cache(key, partial(art.rasterise, area, density, partial(draw, size)))

    def _draw_rider(self, size: QSizeF, painter: QPainter) -> None:
        bounds = art.view_box("night/rider")
        painter.scale(size.width() / bounds.width(), size.height() / bounds.height())
        painter.translate(-bounds.topLeft())
        paint_figure(painter, self._seat, "night/rider", QPointF(-6, 42))

    def _draw_trail(self, size: QSizeF, painter: QPainter) -> None:
        for index, left in enumerate(range(theme.px(20), round(size.width()), theme.px(46))):
            at = QPointF(left, size.height() * (0.22 + index * 3 % 5 / 7))
            art.paint(painter, "common/spark", at, theme.scale() * (3 + index % 3) / 9, self._seat.colour)
        bounds = art.view_box("night/trail")
        painter.scale(size.width() / bounds.width(), size.height() / bounds.height())
        art.paint(painter, "night/trail", tint=self._seat.colour)

    def _rider_area(self, flown: float) -> QRectF:
        size = art.view_box("night/rider").size()
        size *= min(
            self.height() / size.height(), self.width() / 4 / size.width(), LARGEST_ZOOM * theme.scale()
        )
        start, end = (
            self._pennant.width(),
            self.width() - size.width() - theme.text_font("figure").pixelSize() * 2,
        )
        return QRectF(QPointF(start + (end - start) * flown, (self.height() - size.height()) / 2), size)

    def _place_parts(self) -> None:
        height = self._pennant.sizeHint().height()
        self._pennant.resize(min(round(PENNANT_WIDTH * theme.text_scale()), self.width() // 2), height)
        rider = self._rider_area(self._flight.currentValue()).toRect()
        top = min(round(rider.top() + TOW_HEIGHT * rider.height() - height / 2), self.height() - height)
        self._pennant.move(rider.left() - self._pennant.width() + theme.px(6), top)
        self._gain.adjustSize()
        self._gain.move(rider.right(), (self.height() - self._gain.height()) // 2)
        self.update()


def build_race_layout(night: Night, *, still: bool) -> BoxLayout:
    """Build the standings. The first games carry the leader farthest, so that the field spreads early."""
    course = max(1, *night.total_points) * math.sqrt(len(night.games) / max(1, len(night.points)))
    latest = night.points[-1] if night.points else (0,) * len(night.seats)
    lanes = column(spacing=0)
    for seat, total, gain in zip(night.seats, night.total_points, latest, strict=True):
        now = max(0, total) / course
        lanes.addWidget(RaceLane(seat, total, gain, now if still else max(0, total - gain) / course, now), 1)
    race = row(lanes, _build_finish(), spacing=0)
    race.setStretch(0, 7)
    race.setStretch(1, 3)
    return race


def _build_finish() -> QWidget:
    def draw(painter: QPainter, area: QRectF) -> None:
        size = art.view_box("night/finish").size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF(), size)
        place.moveCenter(area.center())
        gate.paint_covering(painter, "night/finish", place)

    finish = ExpandingPicture(LEAST_HEIGHT, draw)
    gate = AsyncBackdrop(finish)
    return finish
