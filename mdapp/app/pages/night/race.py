"""The standings of a night as a race in flying vessels, toward a gate before the moon."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets.figure import paint_figure
from mdapp.app.widgets.pictures import ExpandingPicture
from mdapp.core.seats import Colour, Seat
from mdapp.storage.night import Night
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import BoxLayout, row
from mdapp.ui.widgets.panel import Panel

PENNANT = skin.Skin("pennant", 26, 6, theme.DARK_INK)
PENNANT_WIDTH, LEAST_HEIGHT, LARGEST_ZOOM = 212, 58, 2  # the first two in units
VESSELS = dict(zip(Colour, ("basket", "boat", "teacup", "cauldron", "hat", "pumpkin"), strict=True))
RIDER = QRectF(-88, -42, 158, 120)  # round the head, with room to tilt
OVERLAP = 0.5  # the share of a rider's height that reaches into the next lane
LANE_ORDER = (2, 4, 0, 3, 5, 1)  # the ranks from top to bottom, so that close rivals fly far apart
TILTS = (9, -8, -10, 6, -13, -9)  # degrees, by lane
SPARK_SIZES = (7, 11, 7, 7, 17, 7, 11)  # units
FLIGHT_MS = 1800
LEFT_OPACITY = 0.5  # of a player who has left the table


class Rider:
    """A player in the race, who tows a pennant with their name and points."""

    def __init__(
        self, race: QWidget, seat: Seat, total: int, gain: int, lane: int, *, is_secret: bool
    ) -> None:
        self.seat, self.total, self.gain, self.lane = seat, total, gain, lane
        self.has_left = False
        self._is_secret = is_secret
        self._points, self._gain = Label("", "figure", wrap=False), Label("", "strong", wrap=False)
        line = row(ElidedLabel(seat.name, "name"), self._points, self._gain, spacing=4, margin=(20, 0, 16, 4))
        line.setStretch(0, 1)
        self.pennant = Panel(line, PENNANT)
        self.pennant.setParent(race)

    def show_points(self, *, is_flying: bool) -> None:
        """Show the sum while it is being flown, and then the total."""
        gain = self.gain if is_flying else 0
        self._points.setText("?" if self._is_secret else str(self.total - gain))
        self._gain.setText(f"+{gain}" if gain else "")

    def draw_vessel(self, size: QSizeF, painter: QPainter) -> None:
        painter.scale(size.width() / RIDER.width(), size.height() / RIDER.height())
        painter.translate(-RIDER.topLeft())
        painter.rotate(TILTS[self.lane % len(TILTS)])
        paint_figure(painter, self.seat, "night/scarf", f"night/{VESSELS[self.seat.colour]}", QPointF(6, 50))

    def draw_trail(self, size: QSizeF, painter: QPainter) -> None:
        bounds = art.view_box("night/trail")
        painter.scale(size.width() / bounds.width(), size.height() / bounds.height())
        art.paint(painter, "night/trail", tint=self.seat.colour)


class Race(QWidget):
    """The sky in which all players fly on by the points of the latest game."""

    def __init__(self, night: Night, *, still: bool, is_secret: bool) -> None:
        """While the standings are a secret, all fly side by side, and no pennant has any points."""
        super().__init__()
        totals = dict.fromkeys(night.players, 1) if is_secret else night.totals
        # The first games carry the leader farthest, so that the field spreads early.
        self._course = max([1, *totals.values()]) * (len(night.games) / max(1, len(night.played))) ** 0.3
        self._course *= 1 + is_secret
        ranked = sorted(totals, key=lambda key: -totals[key])
        lanes = [ranked[rank] for rank in LANE_ORDER if rank < len(ranked)] + ranked[len(LANE_ORDER) :]
        latest = night.played[-1].results if night.played and not is_secret else {}
        self._riders = []
        for key, player in night.players.items():
            gain = latest[key].points if key in latest else 0
            rider = Rider(self, player.seat, totals[key], gain, lanes.index(key), is_secret=is_secret)
            rider.has_left = key not in night.seated
            self._riders.append(rider)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self._flight = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=FLIGHT_MS)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self._fly)
        self._to_go = (
            0.0 if still or not any(rider.gain for rider in self._riders) else 1.0
        )  # as a share of the gains
        if self._to_go:
            self._flight.start()
        theme.follow(self)

    def restyle(self) -> None:
        self.updateGeometry()
        self._fly(self._to_go)

    def sizeHint(self) -> QSize:
        lane = max(theme.px(LEAST_HEIGHT), self._riders[0].pennant.sizeHint().height())
        return QSize(0, lane * len(self._riders))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fly(self._to_go)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for rider in self._riders:
                self._paint_trail(painter, rider)
                if not (self._to_go or rider.has_left):
                    self._paint_sparks(painter, rider)
            for rider in sorted(self._riders, key=lambda rider: rider.lane):
                area = self._area(rider, self._to_go)
                painter.setOpacity(LEFT_OPACITY if rider.has_left else 1)
                painter.drawPixmap(area.topLeft(), self._picture(rider, rider.draw_vessel, area.size()))

    def _paint_trail(self, painter: QPainter, rider: Rider) -> None:
        goal, pennant = self._area(rider, 0), rider.pennant.geometry()
        top = pennant.top() + pennant.height() // 5
        length = max(1, goal.left() - round(0.6 * pennant.width()))
        trail = QSize(length, min(round(0.9 * goal.height()), self.height() - top, length // 2))
        left = pennant.left() + pennant.width() // 5 - trail.width()
        painter.drawPixmap(left, top, self._picture(rider, rider.draw_trail, trail))

    def _paint_sparks(self, painter: QPainter, rider: Rider) -> None:
        """Paint the way on from a rider to the gate."""
        goal = self._area(rider, 0)
        start, gate = goal.center().y() + goal.height() // 5, 0.62 * self.height()
        first, density = goal.right(), self.devicePixelRatioF()
        for index, x in enumerate(range(first, self.width() - theme.px(12), theme.px(19))):
            bend = (1 - math.cos(math.pi * (x - first) / (self.width() - first))) / 2
            side = theme.px(SPARK_SIZES[(index + rider.lane) % len(SPARK_SIZES)])
            spark = art.pixmap("common/spark", QSizeF(side, side), density, rider.seat.colour)
            painter.drawPixmap(x - side // 2, round(start + 0.85 * bend * (gate - start) - side / 2), spark)

    def _picture(self, rider: Rider, draw: Callable[[QSizeF, QPainter], None], size: QSize) -> QPixmap:
        area, density, seat = QRectF(QPointF(), size), self.devicePixelRatioF(), rider.seat
        key = f"race/{draw.__name__}/{art.avatar_for(seat)}/{seat.colour}/{rider.lane}/{size}/{density}"
        return art.get_or_cache(key, partial(art.rasterise, area, density, partial(draw, area.size())))

    def _area(self, rider: Rider, to_go: float) -> QRect:
        """Return where a rider is. Those in front are nearer, and so larger."""
        count = len(self._riders)
        tallest = self.height() / (count * (1 - OVERLAP) + OVERLAP)
        zoom = min(tallest / RIDER.height(), self.width() / 3 / RIDER.width(), LARGEST_ZOOM * theme.scale())
        full = RIDER.size() * zoom
        size = full * (0.82 + 0.24 * max(0, rider.total) / self._course)
        start, end = rider.pennant.width(), self.width() - 1.1 * full.width()
        flown = max(0, rider.total - to_go * rider.gain) / self._course
        pitch = min(full.height(), (self.height() - full.height()) / max(1, count - 1))
        middle = self.height() / 2 + (rider.lane - (count - 1) / 2) * pitch
        return QRectF(QPointF(start + (end - start) * flown, middle - size.height() / 2), size).toRect()

    def _fly(self, to_go: float) -> None:
        self._to_go = to_go
        width = min(round(PENNANT_WIDTH * theme.text_scale()), self.width() // 2)
        for rider in self._riders:
            rider.show_points(is_flying=bool(to_go))
            rider.pennant.resize(width, rider.pennant.sizeHint().height())
            area = self._area(rider, to_go)
            top = area.center().y() - rider.pennant.height() // 2
            rider.pennant.move(area.left() - width + area.width() // 9, top)
            # Only the sky up to a rider's goal changes, until the sparks appear.
            self.update(0, area.top(), self._area(rider, 0).right() + 2, round(1.3 * area.height()))
        if not to_go:
            self.update()


def build_race_layout(night: Night, *, still: bool, is_secret: bool) -> BoxLayout:
    race = row(Race(night, still=still, is_secret=is_secret), _build_finish(), spacing=0)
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
