"""The ribbon that bears a player's award."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QToolTip

from mdapp.core.seats import Seat
from mdapp.ui.i18n.punctuation import join_labels, join_sentences, labelled
from mdapp.ui.i18n.text import whole_name
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import MessageLabel, escape_tooltip
from mdapp.ui.widgets.layout import row

RIBBON = skin.Skin("ribbon", 30, 12, theme.DARK_INK)
LARGE_ROSETTE, SMALL_ROSETTE = 78, 54  # units


class AwardRibbon(Button):
    """An award's title, with a rosette in its owner's colour. A press tells what earned it."""

    def __init__(self, seat: Seat, score: str, award: str, deed: str) -> None:
        self._seat, self._title = seat, MessageLabel(award, centred=True)
        super().__init__("", self._tell_deed, "bare")
        self._inside = row(self._title)
        self.setLayout(self._inside)
        self.set_large(True)
        self.setAccessibleName(labelled(whole_name(seat), award))
        self.setAccessibleDescription(deed)
        self.setToolTip(escape_tooltip(join_sentences(join_labels([whole_name(seat), score]), deed)))

    def set_large(self, is_large: bool) -> None:
        self._rosette = LARGE_ROSETTE if is_large else SMALL_ROSETTE
        self._title.set_role("prompt" if is_large else "name")
        self._inside.set_margin((self._rosette, 16, 24, 24) if is_large else (self._rosette, 12, 18, 18))

    def restyle(self) -> None:
        super().restyle()
        self._title.setPalette(theme.ink_palette(RIBBON.ink))

    def sizeHint(self) -> QSize:
        return self._inside.totalMinimumSize()

    def paint_face(self, painter: QPainter) -> None:
        RIBBON.paint(painter, self.rect(), is_hovered=self.underMouse())

    def paint_content(self, painter: QPainter) -> None:
        size = theme.px(self._rosette)
        rosette = QRectF(theme.px(7), (self.height() - size) // 2, size, size)
        symbol = QRectF(0, 0, 0.42 * size, 0.42 * size)
        symbol.moveCenter(rosette.center() - QPointF(0, 0.12 * size))
        art.paint_cached(painter, "ending/rosette", rosette, self._seat.colour)
        art.paint_cached(painter, art.symbol_for(self._seat.colour), symbol)

    def _tell_deed(self) -> None:
        QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), self.toolTip(), self)
