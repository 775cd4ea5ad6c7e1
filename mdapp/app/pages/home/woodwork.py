"""The main menu's woodwork: the sign with the title, and the shelf on which the boxes stand."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from mdapp.app.pages.home.box import GameBoxButton
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column

SIGN = skin.Skin("sign", 30, 44, theme.LIGHT_INK)
# In units.
SIGN_DROP, CONTINUE_DROP = 18, 12  # the rope that shows above each
BOARD_OVERHANG, BOARD_PADDING = 14, 7
BOX_INSET = 3  # by which a box reaches over the board's upper edge
LEG_WIDTH, LEG_CLEARANCE = 30, 84  # the second from the foot of a leg to the lower edge


class TitleSign(Label):
    """A wooden sign that hangs from the top of the window."""

    def restyle(self) -> None:
        super().restyle()
        self.setContentsMargins(*map(theme.px, (SIGN.padding, SIGN_DROP + 6, SIGN.padding, 16)))

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self.rect().adjusted(0, theme.px(SIGN_DROP), 0, 0)
        with QPainter(self) as painter:
            _paint_ropes(painter, board)
            SIGN.paint(painter, board)
            for colour, drop in ((theme.DARK_INK.text, theme.px(3)), (SIGN.ink.text, 0)):
                painter.setPen(QColor(colour))
                painter.drawText(self.contentsRect().translated(0, drop), self.alignment(), self.text())


class ShelfItem(NamedTuple):
    """A box, the words on the board beneath it, and the sign that may hang from that."""

    box: GameBoxButton
    caption: Label
    sign: QWidget | None


class BoxShelf(QWidget):
    """Boxes on a board with two legs, or on several boards. `foreground` stands in front of the legs."""

    def __init__(self, items: Sequence[ShelfItem], foreground: QLayout) -> None:
        super().__init__()
        self._items, self._grid = items, QGridLayout()
        self.arrange(len(items), 0)
        inside = column(self._grid, foreground, spacing=2, margin=(0, 0, 0, 8))
        inside.setStretch(0, 1)
        self.setLayout(inside)

    def arrange(self, columns: int, side: int) -> None:
        """Put so many boxes on each board, and leave `side` pixels free at its ends."""
        self._grid.setContentsMargins(side, 0, side, 0)
        self._grid.setHorizontalSpacing(theme.px(8))
        self._grid.setVerticalSpacing(0)
        for index, (box, caption, sign) in enumerate(self._items):
            board, place = divmod(index, columns)
            caption.setContentsMargins(
                *map(theme.px, (0, BOARD_PADDING, 0, BOARD_PADDING + 4 + CONTINUE_DROP))
            )
            for offset, part in enumerate((box, caption, sign)):
                if part:
                    self._grid.removeWidget(part)
                    self._grid.addWidget(part, 1 + 3 * board + offset, place)
            if sign:
                self._grid.setAlignment(sign, Qt.AlignmentFlag.AlignTop)
            self._grid.setColumnStretch(index, int(index < columns))
            self._grid.setRowStretch(1 + 3 * index, 100 * (index * columns < len(self._items)))
        self._grid.setRowStretch(0, 1)  # takes what the boxes cannot use

    def paintEvent(self, event: QPaintEvent) -> None:
        span, overhang = self._grid.contentsRect(), theme.px(BOARD_OVERHANG)
        tops = {item.caption.y() - theme.px(BOX_INSET) for item in self._items}
        thickness = self._items[0].caption.height() - theme.px(CONTINUE_DROP - BOX_INSET)
        with QPainter(self) as painter:
            self._paint_legs(painter, min(tops))
            for item in self._items:
                if item.sign:
                    _paint_ropes(painter, item.sign.geometry())
            for top in tops:
                board = QRect(span.left() - overhang, top, span.width() + 2 * overhang, thickness)
                skin.PLANK.paint(painter, board)

    def _paint_legs(self, painter: QPainter, top: int) -> None:
        """Paint two planks on end, so that the grain runs down them."""
        span, width = self._grid.contentsRect(), theme.px(LEG_WIDTH)
        length = self.height() - theme.px(LEG_CLEARANCE) - top
        painter.save()
        painter.rotate(90)
        for right in (span.left() + width, span.right()):
            skin.PLANK.paint(painter, QRect(top, -right, length, width))
        painter.restore()
        for middle in (span.left() + width // 2, span.right() - width // 2):
            art.paint_cached_at(painter, "home/tuft", QPointF(middle, top + length), theme.scale())


def _paint_ropes(painter: QPainter, sign: QRect) -> None:
    size = art.view_box("home/rope").size() * theme.scale() * 0.8
    for share in (0.2, 0.8):
        left, top = sign.left() + round(share * sign.width()), sign.top() + theme.px(8) - round(size.height())
        art.paint_cached(painter, "home/rope", QRectF(left - theme.px(4), top, size.width(), size.height()))
