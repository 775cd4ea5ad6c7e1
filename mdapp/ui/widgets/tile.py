"""A button that is a picture with a few words."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.button import Button, ButtonRole
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row

TICK_SIZE = 26


class Tile(Button):
    """A button with a picture and labels: the first is its name, and the others its description.

    `width` is in units at standard text size.
    """

    def __init__(
        self,
        picture: QWidget,
        *parts: QWidget,
        act: Callable[[], object],
        width: int = 0,
        role: ButtonRole = "card",
        across: bool = False,
    ) -> None:
        super().__init__("", act, role)
        self._width = width
        if across:
            words = column(STRETCH, *parts, STRETCH, spacing=0)
            self._inside = row(picture, words, spacing=8, margin=(12, 6, 16, 9))
            self._inside.setStretch(1, 1)
        else:
            margin = 3 if role == "bare" else (10, 10, 10, 12)
            centred = row(STRETCH, picture, STRETCH, spacing=0)
            self._inside = column(centred, *parts, STRETCH, spacing=2, margin=margin)
        self.setLayout(self._inside)
        if labels := [part for part in parts if isinstance(part, Label)]:
            self.setAccessibleName(labels[0].text())
            self.setAccessibleDescription(join_sentences(*(label.text() for label in labels[1:])))
        self._tick = Illustration(TICK_SIZE, TICK_SIZE, _paint_tick)
        self._tick.setParent(self)
        self._tick.hide()
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_selected(self, chosen: bool, *, ticked: bool = True) -> None:
        """Check or uncheck the tile. Only this does so: a press never toggles it."""
        self.setCheckable(True)
        self.setChecked(chosen)
        self._tick.setVisible(chosen and ticked)

    def nextCheckState(self) -> None:
        pass

    def sizeHint(self) -> QSize:
        # Words need more room as the type grows, though the picture does not.
        wanted = self._width * (theme.scale() + theme.text_scale()) / 2
        width = max(round(wanted or self._inside.totalSizeHint().width()), self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return self._inside.totalMinimumSize()

    def heightForWidth(self, width: int) -> int:
        return max(self._inside.totalHeightForWidth(width), self.minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = min(self._tick.sizeHint().width(), self.width() // 3)
        self._tick.setGeometry(self.width() - size - 3, 3, size, size)


def _paint_tick(painter: QPainter) -> None:
    area = QRectF(1, 1, TICK_SIZE - 2, TICK_SIZE - 2)
    painter.setPen(QColor(theme.ACCENT))
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawEllipse(area)
    art.paint_cached(painter, "common/tick", area.adjusted(3, 3, -3, -3))
