"""A player's face, which springs out of their portrait when a big moment is about them."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.i18n.text import whole_name
from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.avatars import paint_avatar

SIZE = 2.15  # times a portrait's medallion
AREA, FACE = QRectF(-50, -50, 100, 100), QRectF(-31, -27, 62, 62)  # in the units of the art round the face
NAME = QRectF(-31, 33, 62, 14)
SPRING_SECONDS, ACTING_SECONDS = 0.16, 0.6
_SURROUNDS = {Mood.DELIGHTED: "delighted", Mood.DISMAYED: "dismayed", Mood.SMUG: "smug", Mood.TENSE: "tense"}


class CloseUp(QWidget):
    """A large face with its mood drawn round it, as in a comic. It is drawn once, and then only moved."""

    def __init__(self, frame: QWidget) -> None:
        super().__init__(frame)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.shown: tuple[Seat, Expression, bool] | None = None
        self._picture, self._inward = QPixmap(), 1
        self._scale, self._angle, self._lift = 1.0, 0.0, 0.0

    @property
    def chin(self) -> int:
        """Where the name under the face ends, down the frame."""
        return self.y() + round(self.height() * (NAME.bottom() - AREA.top()) / AREA.height())

    def set_face(self, seat: Seat, expression: Expression, *, is_contender: bool) -> None:
        """Set what `act` will show. A contender, whose move could win, has the cup beside them."""
        self.shown = seat, expression, is_contender

    def withdraw(self) -> None:
        self.shown, self._picture = None, QPixmap()
        self.hide()

    def place_over(self, portrait: QRect, medallion: int, room: QRect) -> None:
        """Cover a portrait's face and name, as far as the room allows."""
        area = QRect(QPoint(), QSize(1, 1) * round(SIZE * medallion))
        area.moveCenter(QPoint(portrait.center().x(), portrait.top() + round(0.7 * medallion)))
        spare = area.width() // 6  # of the art round the face, which may be cut off
        area.moveLeft(min(max(area.left(), room.left() - spare), room.right() + spare - area.width()))
        self._inward = 1 if area.center().x() < room.center().x() else -1
        area.moveTop(max(min(area.top(), room.bottom() - area.height()), room.top()))
        self.setGeometry(area)

    def act(self) -> Script:
        """Spring out, and then jump for joy, shake the head or sway."""
        shown = self.shown
        mood = shown[1].mood if shown else None

        def spring(t: float) -> None:
            if self.shown is shown:
                self._pose(0.65 + 0.35 * t, 0, 0)

        def emote(t: float) -> None:
            swing = math.sin(2 * math.tau * t) * (1 - t)
            if self.shown is shown:
                self._pose(1, *((0, 7 * abs(swing)) if mood is Mood.DELIGHTED else (12 * swing, 0)))

        self._picture = QPixmap()
        self.update()
        self.show()
        yield Tween(SPRING_SECONDS, spring, Ease.OutCubic)
        if mood is not Mood.TENSE:
            yield Tween(ACTING_SECONDS, emote, Ease.Linear)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, ratio = self.width() / AREA.width(), self.devicePixelRatioF()
        if abs(self._picture.width() - self.width() * ratio) > 1:
            self._picture = art.rasterise(AREA, unit * ratio, self._draw)
            self._picture.setDevicePixelRatio(ratio)
        middle = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, ratio < 2)
            painter.translate(middle - QPointF(0, round(self._lift * unit)))
            painter.rotate(self._angle)
            painter.scale(self._scale, self._scale)
            painter.drawPixmap(-middle, self._picture)

    def _pose(self, scale: float, angle: float, lift: float) -> None:
        if (scale, angle, lift) != (self._scale, self._angle, self._lift):
            self._scale, self._angle, self._lift = scale, angle, lift
            self.update()

    def _draw(self, painter: QPainter) -> None:
        if self.shown:
            seat, expression, is_contender = self.shown
            if surround := _SURROUNDS.get(expression.mood):
                art.paint(painter, f"cast/{surround}")
            art.paint_fitted(painter, "frame/medallion", FACE)
            paint_avatar(painter, seat, FACE.adjusted(3, 3, -3, -3), expression)
            _paint_name(painter, whole_name(seat))
            if is_contender:
                self._paint_cup(painter, expression.mood)

    def _paint_cup(self, painter: QPainter, mood: Mood) -> None:
        """Paint the cup: a dark shape while it's at stake, and then won or knocked over."""
        painter.translate(29 * self._inward, -10)
        painter.rotate((130 if mood is Mood.DISMAYED else 10) * self._inward)
        art.paint(painter, "cast/cup_at_stake" if mood is Mood.TENSE else "common/trophy", scale=0.23)


def _paint_name(painter: QPainter, name: str) -> None:
    painter.setPen(QPen(QColor(theme.BRASS), 0.7))
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawRoundedRect(NAME, 3, 3)
    painter.setPen(QColor(theme.TEXT))
    painter.setFont(theme.font(10, title=True))
    name = painter.fontMetrics().elidedText(
        " ".join(name.split()), Qt.TextElideMode.ElideRight, int(NAME.width()) - 4
    )
    painter.drawText(NAME, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name)
