"""A secret as its owner sees it. It is painted over the board, so it never reaches the scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QGraphicsView, QWidget

from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.label import SpeechBubble

BORDER_WIDTH = 14  # pixels
CURTAIN_COLOUR = "#2E1860"


@dataclass(frozen=True)
class SecretPiece:
    """A picture that is painted over the board while a secret is shown."""

    picture: str
    at: QPointF
    scale: float = 1
    tint: art.Tint = None


@dataclass(frozen=True)
class RumbleSecret:
    """The yes-or-no part of a secret, which a controller can tell by rumbling."""

    question: str
    is_yes: bool
    place: QRectF  # that the question is about
    look_button_text: str = ""  # for the button that uses the curtain, if looking would tell more


@dataclass(frozen=True)
class SecretDisplay:
    """How a secret is shown: a word or two, with `pictures` on the curtain or `pieces` on the board."""

    text: str
    pictures: Sequence[str] = ()
    pieces: Sequence[SecretPiece] = ()
    place: QRectF | None = None  # what everybody knows it is about; holding that down shows the secret
    screen_reader_text: str = ""  # to a screen reader, in place of the pieces
    rumble: RumbleSecret | None = None
    is_repeatable: bool = False  # it can be asked for again, so it may be closed unseen


class SecretPiecesOverlay(QWidget):
    """A transparent widget over the whole table, which paints a secret's pieces."""

    def __init__(self, parent: QWidget, board: QGraphicsView) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.shown: Sequence[SecretPiece] = ()
        self._board = board

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.setTransform(self._board.viewportTransform())
            for piece in self.shown:
                art.paint(painter, piece.picture, piece.at, piece.scale, piece.tint)


class PrivacyBorder(QWidget):
    """A curtain border round the board, shown while only one player may look."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._cloth = AsyncBackdrop(self)
        self.label = SpeechBubble()
        self.label.setParent(self)
        self.hide()

    def fit_around(self, area: QRect, label_left: int) -> None:
        self.setGeometry(area)
        self.label.move(label_left, theme.px(BORDER_WIDTH / 2))
        self.set_text(self.label.text())

    def set_text(self, text: str) -> None:
        self.label.setText(text)
        self.label.resize_to_text(max(9 * self.label.fontMetrics().height(), self.width() // 6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_curtain_border(painter, self, self._cloth)


def paint_curtain(painter: QPainter, widget: QWidget, cloth: AsyncBackdrop) -> None:
    """Fill a widget with the curtain. It is opaque from the first frame, even if its art comes later."""
    cloth.paint_covering(painter, "common/curtain", QRectF(widget.rect()), QColor(CURTAIN_COLOUR))


def paint_curtain_border(painter: QPainter, widget: QWidget, cloth: AsyncBackdrop) -> None:
    edge = round(BORDER_WIDTH * theme.scale())
    opening = widget.rect().adjusted(edge, edge, -edge, 0)
    painter.setPen(QPen(QColor(theme.ACCENT), 4))
    painter.drawRect(opening.adjusted(0, 0, 0, 4))
    painter.setClipRegion(QRegion(widget.rect()) - QRegion(opening))
    paint_curtain(painter, widget, cloth)
