"""The map of one place on the journey: its picture, a button for each stop, and the players' avatars."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from mdapp.app.pages.journey.hopping_avatar import HoppingAvatar
from mdapp.app.pages.journey.roads import ROADS
from mdapp.app.widgets.pictures import square_in
from mdapp.app.widgets.stars import paint_stars
from mdapp.core.seats import Seat
from mdapp.journey.places import PLACES, JourneyPlace
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button

PICTURE_SIZE = QSizeF(1200, 640)
PATH_WIDTH, PATH_MIDDLE = 1024, 565  # of the part of the picture that the window never cuts off
MAX_AVATARS = 3  # at one stop; the others are counted
RADIUS, RIVAL_RADIUS = 42, 62
MIN_BUTTON_SIZE = 44  # pixels
_STEP_BY_KEY = {Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1}


class MapStopButton(Button):
    """A stop on the journey's map. It shows the picture of a kind of puzzle, or a rival's avatar."""

    highlighted = Signal(str)

    def __init__(self, subject: str | Seat, stars: int | None, name: str, act: Callable[[], object]) -> None:
        """`stars` is `None` for a stop that is still locked."""
        super().__init__("", act, "bare")
        self.setObjectName("stop")
        self.subject, self.stars = subject, stars
        self.setAccessibleName(name)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.highlighted.emit(self.accessibleName())
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.highlighted.emit(self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEP_BY_KEY:
            event.ignore()  # the map steps along the path
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rim = self.width() / 14
        area = QRectF(self.rect()).adjusted(rim, rim, -rim, -rim)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            if isinstance(self.subject, Seat):
                paint_avatar(painter, self.subject, area)
            else:
                art.paint_cached(painter, "journey/stone", area)
                painter.setOpacity(0.3 if self.stars is None else 1)
                art.paint_cached(painter, self.subject, area.adjusted(2 * rim, 2 * rim, -2 * rim, -2 * rim))
                painter.setOpacity(1)
            if self.stars == 0:
                painter.setPen(QPen(QColor(theme.ACCENT), rim))
                painter.drawEllipse(area)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(QColor("#FFFFFF"), rim * 0.7))
                painter.drawEllipse(area.adjusted(-0.6 * rim, -0.6 * rim, 0.6 * rim, 0.6 * rim))
            if self.stars is None:
                corner = area.adjusted(area.width() * 0.55, 0, 0, -area.height() * 0.55)
                art.paint_cached(painter, "journey/lock", corner)


class JourneyMap(QWidget):
    stop_highlighted = Signal(str)  # with the stop's name

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[MapStopButton] = []
        self.players_by_stop: Mapping[int, Sequence[Seat]] = {}
        self._place = PLACES[0]
        self._ground = AsyncBackdrop(self)
        self.hopping_avatar = HoppingAvatar(self)
        self.hopping_avatar.arrived.connect(self.update)

    def show_place(
        self, place: JourneyPlace, buttons: list[MapStopButton], seats: Mapping[int, Sequence[Seat]]
    ) -> None:
        """Show a place and its stops. `seats` are by a stop's index, with the current player's first."""
        self.hopping_avatar.stop()
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self._place, self.buttons, self.players_by_stop = place, buttons, seats
        for button in buttons:
            button.setParent(self)
            button.highlighted.connect(self.stop_highlighted)
            button.show()
        self._position_buttons()
        self.update()

    def animate_avatar(self, seat: Seat, start: int | None, end: int) -> None:
        """Make a player's avatar hop to their stop, from another stop or else from the path's entrance."""
        if start is None:
            path = [None, *range(end + 1)]
        else:
            path = list(range(start, end + 1) if start < end else range(start, end - 1, -1))
        self.hopping_avatar.start_hopping(seat, [partial(self._avatar_rect, index, 0) for index in path])

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_covered = self._picture_rect.contains(QRectF(self.rect()))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_covered)
        self._position_buttons()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = next((n for n, button in enumerate(self.buttons) if button.hasFocus()), None)
        if index is None or event.key() not in _STEP_BY_KEY:
            event.ignore()
        else:
            self.buttons[(index + _STEP_BY_KEY[Qt.Key(event.key())]) % len(self.buttons)].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self._picture_rect
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            self._ground.request_render(
                self._place.picture_name, area, QRectF(self.rect()), self.devicePixelRatioF()
            )
            if not self._ground.is_ready:
                painter.fillRect(area, QColor(theme.PANEL))
            self._ground.paint(painter)
            for index, button in enumerate(self.buttons):
                stop, size = QRectF(button.geometry()), 2 * RADIUS * area.width() / PICTURE_SIZE.width()
                if not stop.adjusted(-2 * size, -size, 2 * size, size).intersects(event.rect()):
                    continue
                if button.stars == 0:
                    art.paint_cached(painter, "ending/rays", square_in(stop, 2))
                if button.stars is not None:
                    below = QRectF(stop.center().x() - size / 2, stop.bottom() - 3, size, size / 3)
                    paint_stars(painter, button.stars, below)
                self._paint_avatars(painter, index)

    def avatar_rects(self, index: int) -> list[QRectF]:
        """Return where the avatars at a stop stand. In a crowd, the last place counts the rest."""
        count = min(len(self.players_by_stop.get(index, ())), MAX_AVATARS + 1)
        return [self._avatar_rect(index, rank) for rank in range(count)]

    def _paint_avatars(self, painter: QPainter, index: int) -> None:
        seats, places = list(self.players_by_stop.get(index, ())), self.avatar_rects(index)
        if len(seats) > len(places):
            rest = square_in(places.pop(), 0.8)
            art.paint_cached(painter, "frame/stud", rest, theme.PANEL)
            painter.setFont(theme.font(max(theme.px(theme.BODY_SIZE), rest.height() / 3)))
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(
                rest, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, f"+{len(seats) - len(places)}"
            )
        for seat, place in reversed(list(zip(seats, places, strict=False))):
            if seat != self.hopping_avatar.seat:
                paint_avatar(painter, seat, place)

    def _avatar_rect(self, index: int | None, rank: int) -> QRectF:
        """Return where an avatar stands at a stop, or at the entrance. The others queue beside the first."""
        scale = self._picture_rect.width() / PICTURE_SIZE.width()
        size = 2 * RADIUS * scale
        if index is None:
            foot = self._picture_rect.topLeft() + QPointF(*ROADS[self._place.number][0]) * scale
        else:
            stop = QRectF(self.buttons[index].geometry())
            foot = QPointF(stop.center().x(), stop.top())
        way = -1 if foot.x() > 0.75 * self.width() else 1  # away from the window's edge
        avatar = QRectF(0, 0, 0.78 * size, 0.78 * size)
        avatar.moveCenter(foot + QPointF(way * (0.38 * rank + 0.22 * (rank == MAX_AVATARS)), -0.34) * size)
        return avatar

    @property
    def _picture_rect(self) -> QRectF:
        """Where the picture lies: over the whole window, unless that would cut off a part of the path."""
        scale = min(self.width() / PATH_WIDTH, self.height() / PICTURE_SIZE.height())
        size = (PICTURE_SIZE * scale).toSize()
        spare = self.size() - size
        left = min(0, max(spare.width(), round(self.width() / 2 - PATH_MIDDLE * scale)))
        return QRectF(
            spare.width() // 2 if spare.width() > 0 else left,
            spare.height() // 2,
            size.width(),
            size.height(),
        )

    def _position_buttons(self) -> None:
        area = self._picture_rect
        scale = area.width() / PICTURE_SIZE.width()
        for button, point in zip(self.buttons, ROADS[self._place.number][1:], strict=False):
            radius = RIVAL_RADIUS if isinstance(button.subject, Seat) else RADIUS
            size = max(MIN_BUTTON_SIZE, round(2 * scale * radius))
            centre = area.topLeft() + QPointF(*point) * scale
            button.setGeometry(round(centre.x() - size / 2), round(centre.y() - size / 2), size, size)
