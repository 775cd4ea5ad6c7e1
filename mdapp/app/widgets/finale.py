"""The celebration of a champion: a lap of honour on a broom, under fireworks."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, starmap
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar

# In seconds.
DURATION = 9.7  # enough for six who share the win
# The podium rises first; each rider is that far behind the last.
LAP_DELAY, LAP_SECONDS, RIDER_GAP = 1.4, 5.6, 0.35
CLIMB_SECONDS, BURST_SECONDS, BETWEEN_ROCKETS = 0.6, 1.6, 0.85
TRAIL_SECONDS = 0.9

RIDER_RECT = QRectF(-85, -92, 170, 120)  # round the middle of the broom
ROCKETS, RAYS, TRAIL_SPARKS = 9, 12, 18

Spark = tuple[QPointF, float, art.Tint]  # its place, and its size as a share of the largest


def celebrate_champions(page: QWidget, services: Services, champions: Sequence[Seat]) -> None:
    if not services.sound.play_fanfare("champion"):
        services.sound.play("win")
    if not services.settings.reduced_motion:
        ChampionOverlay(page, champions)


class ChampionOverlay(QWidget):
    """Fireworks and the champions' lap on brooms, drawn over the page. It takes no clicks."""

    def __init__(self, parent: QWidget, champions: Sequence[Seat]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page, self.champions = parent, champions
        self._resize_to_page()
        scatter, tints = Random(2), [*(seat.colour for seat in champions), theme.ACCENT, theme.TEXT]
        # To either side by turns, as the words are in the middle.
        self._rockets = [
            (0.5 + (-1) ** n * scatter.uniform(0.24, 0.4), scatter.uniform(0.16, 0.45), tints[n % len(tints)])
            for n in range(ROCKETS)
        ]
        self._sparks: list[tuple[QRect, art.Tint]] = []
        self._drawn = QRegion()
        milliseconds = round(1000 * DURATION)
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=DURATION, duration=milliseconds)
        self.animation.valueChanged.connect(self._on_animation_step)
        self.animation.finished.connect(self.deleteLater)
        self.animation.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for area, tint in self._sparks:
                painter.drawPixmap(area.topLeft(), self._spark_pixmap(area.width(), tint))
            # Smoothing takes most of a frame where the pixels are too small for it to show.
            painter.setRenderHints(art.SMOOTH, self.devicePixelRatioF() < 2)
            for picture, progress in zip(self._riders, self._rider_progress(), strict=True):
                painter.setTransform(self._rider_transform(progress))
                painter.drawPixmap(RIDER_RECT.topLeft(), picture)

    def _resize_to_page(self) -> None:
        self.setGeometry(self._page.rect())
        self._unit = min(self.height(), self.width() * 0.75) / 100
        self._rider_scale, self._largest_spark = self._unit / 4.5, 4.6 * self._unit
        density = self._rider_scale * self.devicePixelRatioF()
        self._spark_pixmap = cache(partial(_spark_pixmap, self.devicePixelRatioF()))
        self._riders = [_rider_pixmap(seat, density) for seat in self.champions]

    def _rider_progress(self) -> list[float]:
        """Return how far each rider has come, where 0 and 1 are just out of sight."""
        flown = self.animation.currentValue() - LAP_DELAY
        return [(flown - RIDER_GAP * n) / LAP_SECONDS for n in range(len(self._riders))]

    def _point_on_lap(self, progress: float) -> QPointF:
        """Return a point on the flight path, which runs left to right with one loop round the middle."""
        radius, margin = 40 * self._unit, 26 * self._unit
        turned = min(1, max(0, (progress - 0.2) / 0.6))
        eased = turned * turned * (3 - 2 * turned)
        angle = math.tau * eased
        x = _ease_horizontal(progress) * (self.width() + 2 * margin) - margin
        return QPointF(x + radius * math.sin(angle), 0.48 * self.height() + radius * math.cos(angle))

    def _rider_transform(self, progress: float) -> QTransform:
        at = self._point_on_lap(progress)
        heading = self._point_on_lap(progress + 0.001) - at
        turned = QTransform.fromTranslate(at.x(), at.y()).rotateRadians(math.atan2(heading.y(), heading.x()))
        return turned.scale(self._rider_scale, self._rider_scale)

    def _trail_sparks(self, seat: Seat, progress: float) -> Iterator[Spark]:
        step = TRAIL_SECONDS / LAP_SECONDS / TRAIL_SPARKS
        newest = math.floor(progress / step) - 2
        for number in range(newest - TRAIL_SPARKS, newest):
            age = (progress / step - 2 - number) / (TRAIL_SPARKS + 1)
            drift = QPointF(math.sin(7 * number), math.cos(11 * number) + 1.2) * age * 4 * self._unit
            tint = seat.colour if number % 2 else theme.ACCENT
            yield self._point_on_lap(number * step) + drift, 1 - age, tint

    def _firework_sparks(self, number: int) -> Iterator[Spark]:
        across, down, tint = self._rockets[number]
        top = QPointF(across * self.width(), down * self.height())
        age = self.animation.currentValue() - BETWEEN_ROCKETS * number - CLIMB_SECONDS
        if -CLIMB_SECONDS < age < 0:
            for n in range(4):
                left = (n * 0.035 - age) / CLIMB_SECONDS
                yield top + QPointF(0, left * left * (self.height() - top.y())), 0.6 - 0.12 * n, theme.ACCENT
        elif 0 <= age < BURST_SECONDS:
            spent = age / BURST_SECONDS
            reach, fall = 21 * self._unit * (1 - (1 - spent) ** 4), 9 * self._unit * spent**2
            for ring, share in enumerate((1, 0.72, 0.44)):
                for ray in range(RAYS):
                    angle = math.tau * (ray + ring / 2) / RAYS + number
                    at = top + QPointF(math.cos(angle), math.sin(angle)) * reach * share + QPointF(0, fall)
                    yield at, share * min(0.2 + 6 * spent, 1 - spent**3), tint  # small at first: no flash

    def _on_animation_step(self) -> None:
        if self.size() != self._page.size():
            self._resize_to_page()
        laps = list(zip(self.champions, self._rider_progress(), strict=True))
        swarms = [*map(self._firework_sparks, range(ROCKETS)), *starmap(self._trail_sparks, laps)]
        before, self._drawn, self._sparks = self._drawn, QRegion(), []
        for at, share, tint in chain(*swarms):
            side = round(math.ceil(6 * share) / 6 * self._largest_spark)  # in few sizes, as each is cached
            area = QRect(round(at.x() - side / 2), round(at.y() - side / 2), side, side)
            self._sparks.append((area, tint))
            self._drawn += area
        for _, progress in laps:
            self._drawn += self._rider_transform(progress).mapRect(RIDER_RECT).toAlignedRect()
        self.update(before + self._drawn)


def _ease_horizontal(progress: float) -> float:
    """Return how far across the page a rider is. It's slowest in the middle, where the loop is flown."""
    off = 2 * progress - 1
    return 0.5 + (0.15 * off + 0.85 * off**3) / 2


def _spark_pixmap(density: float, side: int, tint: art.Tint) -> QPixmap:
    return art.pixmap("common/spark", QSizeF(side, side), density, tint)


def _rider_pixmap(seat: Seat, density: float) -> QPixmap:
    def draw(painter: QPainter) -> None:
        art.paint(painter, "ending/broom")
        paint_avatar(painter, seat, QRectF(-22, -64, 68, 68), Expression(Mood.DELIGHTED))
        art.paint(painter, "ending/crown", QPointF(12, -73), 0.5)

    return art.rasterise(RIDER_RECT, density, draw)
