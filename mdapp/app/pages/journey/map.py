"""One place of the journey: its picture, a stone for each stop, and the faces of those who stand there."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.pages.journey.walker import Walker
from mdapp.app.widgets.stars import paint_stars
from mdapp.core.seats import Seat
from mdapp.ui.style import art, theme
from mdapp.ui.style.scenery import Scenery
from mdapp.ui.widgets.basic import Button
from mdapp.ui.widgets.tokens import paint_token

PICTURE = QSizeF(1200, 640)
# On the path that every place's picture has.
POINTS = (
    (100, 545),
    (265, 560),
    (430, 540),
    (595, 555),
    (750, 500),
    (690, 385),
    (530, 365),
    (480, 255),
    (660, 225),
    (830, 250),
    (1010, 275),
)
GATE = (0, 560)  # where the path comes in
RADIUS, RIVAL_RADIUS = 42, 62
SMALLEST = 44  # pixels
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1}


class StopButton(Button):
    """It shows the picture of a kind of puzzle, or a rival's face."""

    pointed = Signal(str)

    def __init__(self, shows: str | Seat, stars: int | None, name: str, act: Callable[[], object]) -> None:
        """A stop that is not open yet has no `stars`."""
        super().__init__("", act, "bare")
        self.setObjectName("stop")
        self.shows, self.stars = shows, stars
        self.setAccessibleName(name)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.accessibleName())
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # the map steps along the path
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rim = self.width() / 14
        area = QRectF(self.rect()).adjusted(rim, rim, -rim, -rim)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            if isinstance(self.shows, Seat):
                paint_token(painter, self.shows, area)
            else:
                art.stamp(painter, "journey/stone", area)
                painter.setOpacity(0.3 if self.stars is None else 1)
                art.stamp(painter, self.shows, area.adjusted(2 * rim, 2 * rim, -2 * rim, -2 * rim))
                painter.setOpacity(1)
            if self.stars == 0:
                painter.setPen(QPen(QColor(theme.EMBER), rim))
                painter.drawEllipse(area)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(QColor("#FFFFFF"), rim * 0.7))
                painter.drawEllipse(area.adjusted(-0.6 * rim, -0.6 * rim, 0.6 * rim, 0.6 * rim))
            if self.stars is None:
                art.stamp(
                    painter, "journey/lock", area.adjusted(area.width() * 0.55, 0, 0, -area.height() * 0.55)
                )


class Map(QWidget):
    pointed = Signal(str)  # at a stop, with its name

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.buttons: list[StopButton] = []
        self.faces: Mapping[int, Sequence[Seat]] = {}
        self._picture = ""
        self._ground = Scenery(self)
        self.walker = Walker(self)
        self.walker.arrived.connect(self.update)

    def show_place(
        self, picture: str, buttons: list[StopButton], faces: Mapping[int, Sequence[Seat]]
    ) -> None:
        """`faces` are by the index of a stop, the traveller's first."""
        self.walker.stop()
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self._picture, self.buttons, self.faces = picture, buttons, faces
        for button in buttons:
            button.setParent(self)
            button.pointed.connect(self.pointed)
            button.show()
        self._place_buttons()
        self.update()

    def walk(self, seat: Seat, start: int | None, end: int) -> None:
        """The traveller hops to their stop, from another or else from the gate."""
        if start is None:
            way = [None, *range(end + 1)]
        else:
            way = list(range(start, end + 1) if start < end else range(start, end - 1, -1))
        self.walker.follow(seat, [partial(self._stand, index, 0) for index in way])

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 214)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = next((n for n, button in enumerate(self.buttons) if button.hasFocus()), None)
        if index is None or event.key() not in _STEPS:
            event.ignore()
        else:
            self.buttons[(index + _STEPS[Qt.Key(event.key())]) % len(self.buttons)].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, rounded = self._area, QPainterPath()
        rounded.addRoundedRect(area, 16, 16)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.setClipPath(rounded)
            self._ground.cover(painter, self._picture, area, QColor(theme.PANEL))
            painter.setClipping(False)
            painter.setPen(QPen(QColor(theme.STORYBOOK["line"]), 2))
            painter.drawPath(rounded)
            for index, button in enumerate(self.buttons):
                stone, size = QRectF(button.geometry()), 2 * RADIUS * area.width() / PICTURE.width()
                if not stone.adjusted(-2 * size, -size, 2 * size, size).intersects(event.rect()):
                    continue
                if button.stars is not None:
                    paint_stars(
                        painter,
                        button.stars,
                        QRectF(stone.center().x() - size / 2, stone.bottom() - 3, size, size / 3),
                    )
                for rank, seat in reversed(list(enumerate(self.faces.get(index, ())))):
                    if seat != self.walker.seat:
                        paint_token(painter, seat, self._stand(index, rank))

    def _stand(self, index: int | None, rank: int) -> QRectF:
        """Where a face is at a stop, or at the gate. The first is in the middle."""
        scale = self._area.width() / PICTURE.width()
        size = 2 * RADIUS * scale
        if index is None:
            foot = self._area.topLeft() + QPointF(*GATE) * scale
        else:
            stone = QRectF(self.buttons[index].geometry())
            foot = QPointF(stone.center().x(), stone.top())
        face = QRectF(0, 0, 0.78 * size, 0.78 * size)
        face.moveCenter(foot + QPointF(0.4 * ((rank + 1) // 2) * (-1) ** (rank + 1), -0.34) * size)
        return face

    @property
    def _area(self) -> QRectF:
        size = PICTURE.scaled(QSizeF(self.size()) - QSizeF(2, 2), Qt.AspectRatioMode.KeepAspectRatio).toSize()
        return QRectF(
            (self.width() - size.width()) // 2,
            (self.height() - size.height()) // 2,
            size.width(),
            size.height(),
        )

    def _place_buttons(self) -> None:
        area = self._area
        scale = area.width() / PICTURE.width()
        for button, point in zip(self.buttons, POINTS, strict=False):
            size = max(
                SMALLEST, round(2 * scale * (RIVAL_RADIUS if isinstance(button.shows, Seat) else RADIUS))
            )
            centre = area.topLeft() + QPointF(*point) * scale
            button.setGeometry(round(centre.x() - size / 2), round(centre.y() - size / 2), size, size)
