"""The standings of a night as a race on brooms, toward the flag of its last game."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from mdapp.app.widgets.strip import Strip
from mdapp.core.seats import Seat, Seats
from mdapp.storage.night import WIN_BONUS, Night
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.label import ElidedLabel, Label

LANE_HEIGHT = 64
FLIGHT_MS = 1800


class RaceLane(Strip):
    """One player's lane in the night's standings, where their avatar flies a broom toward the flag."""

    def __init__(self, seat: Seat, before: float, now: float, height: int) -> None:
        """`before` and `now` are fractions of the lane's length."""
        super().__init__(height)
        self._seat = seat
        duration = 0 if before == now else FLIGHT_MS
        self._flight = QVariantAnimation(self, startValue=before, endValue=now, duration=duration)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self.update)
        self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.height() / LANE_HEIGHT, self.width() / 240)
        start, end, middle = 66, self.width() / scale - 70, LANE_HEIGHT * 0.72
        x = start + (end - start) * self._flight.currentValue()
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(scale, scale)
            for colour, reach, width in (
                (theme.LINE, end + 30, 4),
                (theme.PLAYER_COLOURS[self._seat.colour], x, 7),
            ):
                # Stamped, as a dotted pen takes several times as long.
                dot = art.pixmap("ending/dot", QSizeF(width, width), scale * self.devicePixelRatioF(), colour)
                for at in range(6, round(reach), 16):
                    painter.drawPixmap(QPointF(at - width / 2, middle - width / 2), dot)
            art.paint_cached(painter, "ending/flag", QRectF(end + 20, 6, 50, 50))
            art.paint_cached(painter, "ending/broom", QRectF(x - 66, middle - 18, 132, 42))
            paint_avatar(painter, self._seat, QRectF(x - 25, 0, 50, 50))


def build_race_layout(night: Night, seats: Seats, *, still: bool, lane: int) -> QGridLayout:
    """Build the standings. Players keep their lanes all night, and fly as far as the last game took them."""
    left = len(night.games) - len(night.points)
    course = max(1, max(night.total_points) + left * (len(seats) - 1 + WIN_BONUS))
    latest = night.points[-1] if night.points else (0,) * len(seats)
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(10)
    grid.setColumnStretch(0, 3)
    grid.setColumnStretch(1, 9)
    grid.setColumnMinimumWidth(0, 120)
    for line, (seat, total, gain) in enumerate(zip(seats, night.total_points, latest, strict=True)):
        now = max(0, total) / course
        grid.addWidget(ElidedLabel(seat.name, "sentence"), line, 0)
        grid.addWidget(RaceLane(seat, now if still else max(0, total - gain) / course, now, lane), line, 1)
        grid.addWidget(Label(str(total), "figure", centred=True, wrap=False), line, 2)
        grid.addWidget(Label(f"+{gain}" if gain and left else "", "muted", wrap=False), line, 3)
    return grid
