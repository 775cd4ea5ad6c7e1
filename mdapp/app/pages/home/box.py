"""A game's box on the home page."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QEnterEvent, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QSizePolicy

from mdapp.games.listing import GameListing
from mdapp.ui.i18n.text import player_count_text, tr_phrase
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button

COVER = QRectF(0, 0, 300, 380)
DEPTH = 14
MIN_HEIGHT = 190
BOUNDS = COVER.adjusted(-12, -22, DEPTH + 12, 16)  # for the sides, the lift and the focus ring


class GameBoxButton(Button):
    def __init__(self, game: GameListing, act: Callable[[], object], *, still: bool) -> None:
        super().__init__(tr_phrase(game.title), act)
        self.setObjectName("box")
        self._game = game
        self._cover = AsyncBackdrop(self)
        self._players = player_count_text(game.seat_counts)
        self._lift = QVariantAnimation(self, startValue=0.0, endValue=10.0, duration=1 if still else 130)
        self._lift.valueChanged.connect(self.update)
        self.setAccessibleDescription(f"{self._players}. {tr_phrase(game.blurb)}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        """Ask for little height, since a scroll area would sooner scroll than give less. The box grows."""
        return QSize(round(BOUNDS.width()), MIN_HEIGHT)

    def limit_height_for_width(self, width: float) -> None:
        """Cap the height by a given width. Its own depends on the scroll bar, and that on this height."""
        self.setMaximumHeight(round(width * BOUNDS.height() / BOUNDS.width()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._animate_hover_lift(QVariantAnimation.Direction.Forward)

    def leaveEvent(self, event: QEvent) -> None:
        self._animate_hover_lift(QVariantAnimation.Direction.Backward)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / BOUNDS.width(), self.height() / BOUNDS.height())
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            top = self.height() - round((BOUNDS.height() + (self._lift.currentValue() or 0)) * scale)
            painter.translate(round((self.width() - BOUNDS.width() * scale) / 2), top)
            painter.scale(scale, scale)
            painter.translate(-BOUNDS.topLeft())
            self._paint_box(painter)
            is_using_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if self.underMouse() or (self.hasFocus() and is_using_keys):
                painter.setPen(QPen(QColor(theme.ACCENT if self.underMouse() else "#FFFFFF"), 4))
                painter.drawRoundedRect(COVER.adjusted(-2, -2, 2, 2), 5, 5)

    def _paint_box(self, painter: QPainter) -> None:
        painter.save()
        painter.setClipRegion(QRegion(BOUNDS.toRect()) - QRegion(COVER.toRect().adjusted(2, 2, -2, -2)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(5, 3, 16, 34))
        for spread in (2, 5, 8, 11):
            painter.drawRoundedRect(COVER.adjusted(-spread + 2, 4, DEPTH + spread, spread + 3), 12, 12)
        back = QPointF(DEPTH, -DEPTH * 0.6)
        for near, far, shade in (
            (COVER.topLeft(), COVER.topRight(), "#6A57B0"),
            (COVER.topRight(), COVER.bottomRight(), "#2E2460"),
        ):
            painter.setBrush(QColor(shade))
            painter.drawPolygon([near, near + back, far + back, far])
        painter.restore()
        self._cover.paint_covering(painter, self._game.cover_art, COVER, QColor(theme.PANEL))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(244, 214, 150, 170), 1.5))
        painter.drawRect(COVER.adjusted(7, 7, -7, -7))
        _draw_fitted_text(painter, tr_phrase(self._game.title), theme.font(36, title=True), 334, theme.TEXT)
        _draw_fitted_text(painter, self._players, theme.font(16), 360, theme.FLAME)

    def _animate_hover_lift(self, direction: QVariantAnimation.Direction) -> None:
        self._lift.setDirection(direction)
        self._lift.start()


def _draw_fitted_text(painter: QPainter, text: str, font: QFont, baseline: float, colour: str) -> None:
    excess = QFontMetricsF(font).horizontalAdvance(text) / (COVER.width() - 30)
    font.setPixelSize(int(font.pixelSize() / max(1, excess)))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    left = COVER.center().x() - QFontMetricsF(font).horizontalAdvance(text) / 2
    painter.drawText(QPointF(left, baseline), text)
