"""The decorations of a win: a new badge, and a podium whose steps rise one after another."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPixmap, QPixmapCache, QShowEvent
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets.figure import FEET, FIGURE, METALS, WINNER, standee_layers
from mdapp.app.widgets.strip import Strip
from mdapp.core.seats import Seats
from mdapp.core.statistics import Badge
from mdapp.ui.i18n.punctuation import join_labels, join_sentences
from mdapp.ui.i18n.text import display_name, fitted_name, tr_phrase, translate
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import row

STEP_WIDTH = 400  # units, at most
STEP_SHARES = (0.09, 0.04, 0.02, 0.012, 0.006, 0)  # of the podium's height, by place, above the lowest step
RIM, FRONT, FOOT = 20, 40, 36  # units of a step's art: behind and before the feet, and at the floor
WINNERS_VELVET, VELVET = "#A82434", "#4E2E96"
RISE_MS = 1500


def icon_label_row(picture: str, size: int, label: Label, tint: art.Tint = None) -> QLayout:
    line = row(Illustration.of(picture, size, size, tint), label, spacing=6)
    line.setStretch(1, 1)
    return line


def new_badge_text(badge: Badge) -> str:
    #: The blank is the badge's title.
    return translate("Badges", "New badge: {badge}").format(badge=tr_phrase(badge.title))


def new_badge_row(badge: Badge) -> QLayout:
    return icon_label_row(badge.picture, 40, Label(new_badge_text(badge), "strong"))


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
        scores: Sequence[str],
    ) -> None:
        """By seat, `scores` are written under the names, and `marks` on the medals in place of the places."""
        super().__init__(height)
        self._seats, self._places, self._crowned = seats, places, crowned
        self._marks = marks or [str(place) for place in places]
        self._scores = scores
        ranked = sorted(range(len(seats)), key=places.__getitem__)
        self.order = ranked[1::2][::-1] + ranked[::2]  # of the seats, from left to right
        steps = (join_labels((self._marks[seat], display_name(seats[seat]), scores[seat])) for seat in ranked)
        self.setAccessibleName(join_sentences(*steps))
        self._risen = [float(still)] * len(seats)
        self._rise = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=RISE_MS)
        self._rise.valueChanged.connect(self._on_rise)

    def warm_up(self) -> Iterator[None]:
        """Draw the steps and the figures into the cache, one at a time."""
        for seat in self.order:
            self._step(seat)
            yield
            yield from (None for _ in self._draw_figure(seat))

    def showEvent(self, event: QShowEvent) -> None:
        if not any(self._risen):
            self._rise.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for seat in sorted(self.order, key=self._places.__getitem__, reverse=True):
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
        """Return where a step is painted. A winner's laurels reach over its neighbours."""
        column, width = self._column(seat), self._figure_area(seat).width()
        beyond = max(0, round((width - column.width()) / 2) + 1)
        return column.adjusted(-beyond, 0, beyond, 0)

    def _is_crowned(self, seat: int) -> bool:
        return self._crowned and self._places[seat] == 1

    def _gaze(self, seat: int) -> tuple[float, float]:
        """Return where a player looks: the others are good sports, who smile up at the winner."""
        if not self._crowned or self._is_crowned(seat):
            return 0, 0
        best = min(self.order, key=self._places.__getitem__)
        return 0.6 if self.order.index(seat) < self.order.index(best) else -0.6, -0.3

    def _height_used(self) -> int:
        return min(self.height(), 3 * self._column(0).width())

    def _step_area(self, seat: int) -> QRect:
        lines = sum(QFontMetrics(theme.text_font(role)).height() for role in ("heading", "strong"))
        lift = round(self._height_used() * STEP_SHARES[self._places[seat] - 1])
        area = self._column(seat)
        area.setTop(self.height() - theme.px(RIM + FRONT + 18) - lines - lift)
        return area

    def _figure_area(self, seat: int) -> QRectF:
        step = QRectF(self._step_area(seat))
        feet = QPointF(step.center().x(), step.top() + theme.px(RIM - 3))
        room = max(1, self._height_used() - step.height() + theme.px(RIM - 3))
        if self._is_crowned(seat):
            bounds, widest = WINNER, min(1.25 * step.width(), 2 * feet.x(), 2 * (self.width() - feet.x()))
        else:
            bounds, widest, room = FIGURE, 0.8 * step.width(), 0.64 * room
        scale = min(room / (FEET - bounds.top()), widest / bounds.width())
        return QRectF(feet + (bounds.topLeft() - QPointF(0, FEET)) * scale, bounds.size() * scale)

    def _paint_step(self, painter: QPainter, seat: int) -> None:
        sunk = QPoint(0, round(self._height_used() * (1 - self._risen[seat])))
        painter.drawPixmap(self._step_area(seat).topLeft() + sunk, self._step(seat))
        painter.drawPixmap(self._figure_area(seat).topLeft().toPoint() + sunk, self._figure(seat))

    def _step(self, seat: int) -> QPixmap:
        """Return a step as one cached picture: a drum with a medal, a name and a score."""
        step = QRect(QPoint(), self._step_area(seat).size())
        place, mark, unit = self._places[seat], self._marks[seat], theme.scale()

        def draw(painter: QPainter) -> None:
            velvet, floor = WINNERS_VELVET if place == 1 and mark else VELVET, step.height() / unit
            drum = art.view_box("ending/drum")
            painter.save()
            painter.translate(step.width() / 2, 0)
            painter.scale(step.width() / drum.width(), unit)
            art.paint(painter, "ending/drum_foot", QPointF(0, floor), tint=velvet)
            painter.setClipRect(QRectF(drum.left(), 0, drum.width(), floor - FOOT + 3))
            art.paint(painter, "ending/drum", QPointF(0, RIM), tint=velvet)
            painter.restore()
            self._paint_front(painter, seat, step)

        density = self.devicePixelRatioF()
        key = f"step/{self.accessibleName()}/{seat}/{place}/{step}/{unit}/{theme.text_scale()}/{density}"
        return art.get_or_cache(key, partial(art.rasterise, QRectF(step), density, draw))

    def _paint_front(self, painter: QPainter, seat: int, step: QRect) -> None:
        """Paint a name and a score beside a medal. Where scores need its room, its mark leads the name."""
        mark, side = self._marks[seat], step.width() // 13
        front = step.adjusted(side, theme.px(RIM + FRONT - 6), -side, -theme.px(22))
        medal = QRect(front.left(), 0, *[min(theme.px(84), round(0.28 * front.width()))] * 2)
        medal.moveTop(front.center().y() - medal.height() // 2)
        body = QFontMetrics(theme.font(theme.text_font("").pixelSize(), title=True))
        lead = ""
        if mark and max(map(body.horizontalAdvance, self._scores)) > front.width() - medal.width():
            lead = f"{mark}. "
        elif mark:
            art.paint_fitted(painter, "ending/medal", QRectF(medal), METALS[self._places[seat] - 1])
            _write(painter, medal, mark, theme.DARK_INK.text, 0.46 * medal.height())
            front.setLeft(medal.right())
        size = min(0.52 * front.height(), 1.8 * theme.text_font("heading").pixelSize())
        smallest = QFontMetrics(theme.font(theme.px(theme.BODY_SIZE), title=True))
        name = lead + fitted_name(
            self._seats[seat], smallest, front.width() - smallest.horizontalAdvance(lead)
        )
        lift = 0.3 * size if any(self._scores) else 0
        _write(painter, front.translated(0, round(-lift)), name, theme.TEXT, size)
        _write(painter, front.translated(0, round(0.6 * size)), self._scores[seat], theme.FLAME, 0.58 * size)

    def _figure(self, seat: int) -> QPixmap:
        *_, picture = self._draw_figure(seat)
        return picture

    def _draw_figure(self, seat: int) -> Iterator[QPixmap]:
        """Yield a portrait on its stand after each layer, as all together take two frames. Cache the last."""
        player, is_crowned = self._seats[seat], self._is_crowned(seat)
        metal, density = METALS[self._places[seat] - 1], self.devicePixelRatioF()
        area, bounds = QRectF(QPointF(), self._figure_area(seat).size()), WINNER if is_crowned else FIGURE
        gaze = self._gaze(seat)
        key = f"podium/{art.avatars_key(player)}/{metal}/{is_crowned}/{gaze}/{area}/{density}"
        if (picture := art.find_cached(key)) is None:
            picture = art.rasterise(area, density, lambda _painter: None)
            for paint_layer in standee_layers(player, metal, is_crowned=is_crowned, gaze=gaze):
                yield picture
                with QPainter(picture) as painter:
                    painter.setRenderHints(art.SMOOTH)
                    painter.scale(area.width() / bounds.width(), area.height() / bounds.height())
                    painter.translate(-bounds.topLeft())
                    paint_layer(painter)
            QPixmapCache.insert(key, picture)
        yield picture


def _write(painter: QPainter, area: QRect, text: str, colour: str, size: float) -> None:
    """Write a line in the middle of an area. One that is too long is set smaller, and then ends in dots."""
    size = max(size, theme.text_font("").pixelSize())
    length = QFontMetrics(theme.font(size, title=True)).horizontalAdvance(text)
    fitted = size * min(1, 0.94 * area.width() / max(1, length))
    painter.setFont(theme.font(max(fitted, theme.px(theme.BODY_SIZE)), title=True))
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, shown)
