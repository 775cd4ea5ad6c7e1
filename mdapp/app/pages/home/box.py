"""A game's box on the main menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QEnterEvent, QFontMetrics, QPainter, QTransform
from PySide6.QtWidgets import QSizePolicy

from mdapp.games.listing import GameListing
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import player_count_text, tr_phrase
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button

# In the units of the box's art.
COVER, TITLE = QRectF(0, 0, 300, 380), QRectF(8, 300, 284, 66)
TITLE_SIZE, LIFT = 36, 10
BOUNDS = QRectF(-40, -44, 380, 442)  # the front is in the middle, and there is room to be lifted

MIN_HEIGHT = 170  # units, at standard text size


class GameBoxButton(Button):
    """A wooden box with a game's cover. It stands on its lower edge, and lifts under the pointer."""

    def __init__(self, game: GameListing, act: Callable[[], object], *, still: bool) -> None:
        super().__init__(tr_phrase(game.title), act, "bare")
        self._cover_art, self._cover = game.cover_art, AsyncBackdrop(self)
        self._lift = QVariantAnimation(self, startValue=0, endValue=LIFT, duration=1 if still else 130)
        self._lift.valueChanged.connect(self.update)
        self.setAccessibleDescription(
            join_sentences(player_count_text(game.seat_counts), tr_phrase(game.blurb))
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        """Ask for little height, since a scroll area would sooner scroll than give less. The box grows."""
        return QSize(round(BOUNDS.width()), round(MIN_HEIGHT * theme.text_scale()))

    def limit_height_for_width(self, width: float) -> None:
        self.setMaximumHeight(round(width * BOUNDS.height() / BOUNDS.width()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._animate_lift(QVariantAnimation.Direction.Forward)

    def leaveEvent(self, event: QEvent) -> None:
        self._animate_lift(QVariantAnimation.Direction.Backward)

    def paint_face(self, painter: QPainter) -> None:
        place = self._art_transform()
        self._cover.paint_covering(painter, self._cover_art, place.mapRect(COVER), QColor(theme.PANEL))
        art.paint_cached_at(painter, "home/box", place.map(COVER.topLeft()), place.m11())

    def paint_content(self, painter: QPainter) -> None:
        """Paint the title from the cache, as Qt draws large letters stroke by stroke."""
        place = self._art_transform()
        room = place.mapRect(TITLE).toRect()
        bounds = QRectF(-room.height(), -room.height(), room.width() + 2 * room.height(), 2.2 * room.height())
        draw = partial(self._paint_title, room=QRect(QPoint(), room.size()), size=TITLE_SIZE * place.m11())
        key = f"box/{self.text()}/{room.size().toTuple()}/{self.devicePixelRatioF()}/{theme.text_scale()}"
        title = art.get_or_cache(key, partial(art.rasterise, bounds, self.devicePixelRatioF(), draw))
        painter.drawPixmap(room.topLeft() + bounds.topLeft().toPoint(), title)

    def _paint_title(self, painter: QPainter, room: QRect, size: float) -> None:
        """Paint the title on one line, or on two where that would be smaller than body text."""
        length = QFontMetrics(theme.font(size, title=True)).horizontalAdvance(self.plain_text)
        fitted = int(size * min(1, 0.96 * room.width() / length))
        painter.setFont(theme.font(max(fitted, theme.text_font("").pixelSize()), title=True))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        lines = painter.fontMetrics().boundingRect(room, flags, self.plain_text)
        room.translate(0, min(0, room.bottom() - lines.bottom()))
        for colour, drop in ((theme.NIGHT, theme.px(2)), (theme.TEXT, 0)):
            painter.setPen(QColor(colour))
            painter.drawText(room.translated(0, drop), flags, self.plain_text)

    def _art_transform(self) -> QTransform:
        scale = min(self.width() / BOUNDS.width(), self.height() / BOUNDS.height())
        left = self.width() / 2 - COVER.center().x() * scale
        top = self.height() - (BOUNDS.bottom() + (self._lift.currentValue() or 0)) * scale
        return QTransform(scale, 0, 0, scale, round(left), round(top))

    def _animate_lift(self, direction: QVariantAnimation.Direction) -> None:
        self._lift.setDirection(direction)
        self._lift.start()
