"""The standings of a night as a race on brooms, toward the flag of its last game."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QSizeF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mdapp.core.seats import Seat, Seats
from mdapp.storage.night import WIN_BONUS, Night
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import Label, NameLabel, scale_of
from mdapp.ui.widgets.tokens import paint_token

LANE = 64
FLIGHT_MS = 1800


class Lane(QWidget):
    def __init__(self, seat: Seat, before: float, now: float, height: int) -> None:
        """`before` and `now` are shares of the whole way."""
        super().__init__()
        self._seat, self._height = seat, height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._flight = QVariantAnimation(
            self, startValue=before, endValue=now, duration=FLIGHT_MS * (before != now)
        )
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self._flown)
        self._flight.start()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._height * scale_of(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.height() / LANE, self.width() / 240)
        start, end, middle = 66, self.width() / scale - 70, LANE * 0.72
        x = start + (end - start) * self._flight.currentValue()
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(scale, scale)
            for colour, reach, width in (
                (theme.STORYBOOK["line"], end + 30, 4),
                (theme.PLAYER[self._seat.colour], x, 7),
            ):
                # Stamped, as a dotted pen takes several times as long.
                dot = art.pixmap("ending/dot", QSizeF(width, width), scale * self.devicePixelRatioF(), colour)
                for at in range(6, round(reach), 16):
                    painter.drawPixmap(QPointF(at - width / 2, middle - width / 2), dot)
            art.stamp(painter, "ending/flag", QRectF(end + 20, 6, 50, 50))
            art.stamp(painter, "ending/broom", QRectF(x - 66, middle - 18, 132, 42))
            paint_token(painter, self._seat, QRectF(x - 25, 0, 50, 50))

    def _flown(self) -> None:
        self.update()


def race(night: Night, seats: Seats, *, still: bool, lane: int) -> QGridLayout:
    """Everybody keeps their lane all night, and flies as far as the last game took them."""
    left = len(night.games) - len(night.points)
    course = max(1, max(night.totals) + left * (len(seats) - 1 + WIN_BONUS))
    latest = night.points[-1] if night.points else (0,) * len(seats)
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(10)
    grid.setColumnStretch(0, 3)
    grid.setColumnStretch(1, 9)
    grid.setColumnMinimumWidth(0, 120)
    for line, (seat, total, gain) in enumerate(zip(seats, night.totals, latest, strict=True)):
        now = max(0, total) / course
        grid.addWidget(NameLabel(seat.name, "sentence"), line, 0)
        grid.addWidget(Lane(seat, now if still else max(0, total - gain) / course, now, lane), line, 1)
        grid.addWidget(Label(str(total), "figure", centred=True, wrap=False), line, 2)
        grid.addWidget(Label(f"+{gain}" if gain and left else "", "muted", wrap=False), line, 3)
    return grid
