"""A page on the night sky."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.ui import art, theme
from mdapp.ui.room import Room
from mdapp.ui.text import translate
from mdapp.ui.widgets import Button, Label, Part, row


class Page(QWidget):
    back = Signal()

    dimming = 90  # of the backdrop, out of 255

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self._sky = QPixmap()
        self._sky_for: tuple[QSize, float, bool] | None = None

    def header(self, title: str, *extras: Part) -> QLayout:
        line = row(
            Button(translate("Window", "Back"), self.back.emit), Label(title, "title"), *extras, spacing=14
        )
        line.setStretch(1, 1)
        return line

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = (self.size(), self.devicePixelRatioF(), self.room.settings.high_contrast)
        if wanted != self._sky_for:
            self._sky, self._sky_for = (
                art.rasterise(self.rect().toRectF(), wanted[1], self._paint_sky),
                wanted,
            )
        with QPainter(self) as painter:
            painter.drawPixmap(QPoint(), self._sky)

    def _paint_sky(self, painter: QPainter) -> None:
        if self.room.settings.high_contrast:
            painter.fillRect(self.rect(), QColor(theme.HIGH_CONTRAST["night"]))
        else:
            art.fit(painter, "common/backdrop", self.rect().toRectF(), cover=True)
            painter.fillRect(self.rect(), QColor(14, 11, 36, self.dimming))
