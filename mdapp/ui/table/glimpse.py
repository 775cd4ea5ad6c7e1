"""A secret as its owner sees it. It is painted over the board, so it never reaches the scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QGraphicsView, QWidget

from mdapp.ui.style import art, theme
from mdapp.ui.style.scenery import Scenery
from mdapp.ui.widgets.basic import Label, scale_of

DRAPE = 14  # pixels
CLOTH = "#2E1860"


@dataclass(frozen=True)
class Piece:
    picture: str
    at: QPointF
    scale: float = 1
    tint: art.Tint = None


@dataclass(frozen=True)
class Touch:
    """As much of a secret as a rumble can tell."""

    question: str
    is_yes: bool
    place: QRectF  # that the question is about
    more: str = ""  # the offer of a look, if that would tell more


@dataclass(frozen=True)
class Glimpse:
    """A word or two, with small `pictures` behind the curtain, or else with `pieces` in their places."""

    words: str
    pictures: Sequence[str] = ()
    pieces: Sequence[Piece] = ()
    place: QRectF | None = None  # that all know it is about; holding it down is the whole look
    told: str = ""  # to a screen reader, in place of the pieces
    touch: Touch | None = None


class Pieces(QWidget):
    """Lies over the whole table."""

    def __init__(self, parent: QWidget, board: QGraphicsView) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.shown: Sequence[Piece] = ()
        self._board = board

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.setTransform(self._board.viewportTransform())
            for piece in self.shown:
                art.paint(painter, piece.picture, piece.at, piece.scale, piece.tint)


class SecretFrame(QWidget):
    """The edge of the curtain, round a table that one player has to himself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._cloth = Scenery(self)
        self.label = Label(role="bubble")
        self.label.setParent(self)
        self.hide()

    def surround(self, area: QRect) -> None:
        self.setGeometry(area)
        self.label.ensurePolished()
        line = self.label.fontMetrics().height()
        width = min(area.width() - 2 * DRAPE, max(9 * line, area.width() // 6))
        self.label.setGeometry(DRAPE // 2, DRAPE // 2, width, self.label.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_drapes(painter, self, self._cloth)


def paint_cloth(painter: QPainter, widget: QWidget, cloth: Scenery) -> None:
    """It hides what lies beneath from the first frame on, even if its folds come later."""
    cloth.cover(painter, "common/curtain", QRectF(widget.rect()), QColor(CLOTH))


def paint_drapes(painter: QPainter, widget: QWidget, cloth: Scenery) -> None:
    edge = round(DRAPE * scale_of(widget))
    opening = widget.rect().adjusted(edge, edge, -edge, 0)
    painter.setPen(QPen(QColor(theme.EMBER), 4))
    painter.drawRect(opening.adjusted(0, 0, 0, 4))
    painter.setClipRegion(QRegion(widget.rect()) - QRegion(opening))
    paint_cloth(painter, widget, cloth)
