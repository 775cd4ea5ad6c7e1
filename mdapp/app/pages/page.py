"""A page on the night sky."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QSpacerItem, QWidget

from mdapp.core.game import Game
from mdapp.ui import art, theme
from mdapp.ui.flow import Align, FlowLayout
from mdapp.ui.overlay import Fitted
from mdapp.ui.room import Room
from mdapp.ui.text import translate
from mdapp.ui.widgets import STRETCH, Button, Label, column, frame, row, zoom_of


class Page(QWidget):
    back = Signal()

    game: Game | None = None  # that the page is about

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self._sky = QPixmap()
        self._sky_for: tuple[QSize, float, bool, int] | None = None

    def dimming(self) -> int:
        """Of the backdrop, out of 255."""
        return 105

    def remember(self) -> None:
        """Keep what has been typed, as the page is about to go."""

    def header(self, title: str, *extras: Button) -> QLayout:
        lead = row(Button(translate("Window", "Back"), self.back.emit), Label(title, "title"), spacing=14)
        lead.setStretch(1, 1)
        return FlowLayout(lead, FlowLayout(*extras, align=Align.AlignRight), align=Align.AlignRight).growing(
            0, 380
        )

    def fit(self) -> None:
        """Suit the margins to the size of the window and of the type."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = (self.size(), self.devicePixelRatioF(), self.room.settings.high_contrast, self.dimming())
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
            if dimming := self.dimming():
                painter.fillRect(self.rect(), QColor(14, 11, 36, dimming))


class FormPage(Page):
    """A picture, a card of players and a card of choices: side by side, or stacked where type is large."""

    WIDE = 1100  # at standard zoom

    def lay_out(
        self, header: QLayout, aside: QLayout, players: QWidget, choices: QLayout, start: QWidget
    ) -> None:
        self._aside = frame(aside)
        self._cards = row(self._aside, frame(column(players, margin=16)), frame(choices), spacing=14)
        self._cards.setStretch(1, 12)
        self._cards.setStretch(2, 9)
        choices.addItem(QSpacerItem(0, 0, vData=QSizePolicy.Policy.Expanding))
        self._content = column(
            STRETCH, header, Fitted(self._cards), row(STRETCH, start, STRETCH), STRETCH, spacing=14
        )
        self.setLayout(self._content)
        self.setFocusProxy(start)

    def fit(self) -> None:
        zoom = zoom_of(self)
        wide = self.width() >= self.WIDE * zoom
        self._cards.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        self._aside.setVisible(wide)
        self._aside.setMinimumHeight(
            round(384 * zoom) if wide else 0
        )  # room for six players, so that the page stays still
        side = max(14, round((self.width() - 1210 * zoom) / 2))
        self._content.setContentsMargins(side, 10, side, 10)
