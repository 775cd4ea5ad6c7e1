"""The standings of a night as a race on brooms, toward the flag of its last game."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.app.widgets.pictures import ExpandingPicture
from mdapp.core.seats import Seat
from mdapp.storage.night import Night
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import row
from mdapp.ui.widgets.panel import Card

LANE_HEIGHT, LEAST_HEIGHT, LARGEST_ZOOM = 64, 52, 2.2  # the first is that of the drawing
FLIGHT_MS = 1800


class RaceLane(ExpandingPicture):
    """One player's lane, where their avatar flies a broom toward the flag."""

    def __init__(self, seat: Seat, before: float, now: float) -> None:
        """`before` and `now` are fractions of the lane's length."""
        super().__init__(LEAST_HEIGHT, self._paint_lane)
        self._seat = seat
        duration = 0 if before == now else FLIGHT_MS
        self._flight = QVariantAnimation(self, startValue=before, endValue=now, duration=duration)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self.update)
        self._flight.start()

    def _paint_lane(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.height() / LANE_HEIGHT, area.width() / 300, LARGEST_ZOOM * theme.scale())
        start, end, middle = 66, area.width() / scale - 70, LANE_HEIGHT * 0.72
        x = start + (end - start) * self._flight.currentValue()
        painter.translate(0, (area.height() - LANE_HEIGHT * scale) // 2)
        painter.scale(scale, scale)
        # Stamped, as a dotted pen takes several times as long.
        density = scale * self.devicePixelRatioF()
        dot = art.pixmap("ending/dot", QSizeF(4, 4), density, theme.MUTED)
        spark = art.pixmap("common/spark", QSizeF(22, 22), density, self._seat.colour)
        for at in range(10, round(end + 30), 16):
            if at < x - 50:
                painter.drawPixmap(QPointF(at - 11, middle - 16 + at * 7 % 5 * 2), spark)
            elif at > x + 60:
                painter.drawPixmap(QPointF(at - 2, middle - 2), dot)
        art.paint_cached(painter, "ending/flag", QRectF(end + 20, 6, 50, 50))
        art.paint_cached(painter, "ending/broom", QRectF(x - 66, middle - 18, 132, 42))
        paint_avatar(painter, self._seat, QRectF(x - 27, 0, 54, 54))


def build_score_tag(seat: Seat, points: int) -> QWidget:
    line = row(ElidedLabel(seat.name, "name"), Label(str(points), "figure", wrap=False), margin=(8, 0, 8, 0))
    line.setStretch(0, 1)
    return Card(line, 190, skin.TAG)


def build_race_layout(night: Night, *, still: bool) -> QGridLayout:
    """Build the standings. The leader has flown as much of the way as has been played of the night."""
    course = max(1, *night.total_points) * len(night.games) / max(1, len(night.points))
    latest = night.points[-1] if night.points else (0,) * len(night.seats)
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 4)
    grid.setColumnMinimumWidth(0, round(180 * (theme.scale() + theme.text_scale()) / 2))
    for line, (seat, total, gain) in enumerate(zip(night.seats, night.total_points, latest, strict=True)):
        now = max(0, total) / course
        grid.addWidget(build_score_tag(seat, total), line, 0, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(RaceLane(seat, now if still else max(0, total - gain) / course, now), line, 1)
        grid.addWidget(Label(f"+{gain}" if gain else "", "figure", wrap=False), line, 2)
    return grid
