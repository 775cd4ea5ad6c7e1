"""Pictures that grow into the room that a page has to spare, and the cards and shelves that hold them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets.strip import Strip
from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import Expression
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.layout import column

Policy = QSizePolicy.Policy


class ExpandingPicture(QWidget):
    """Shows whatever `draw` paints into its area, which is at least `height` units high."""

    def __init__(self, height: int, draw: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._height, self._draw = height, draw
        self.setSizePolicy(Policy.Ignored, Policy.MinimumExpanding)
        theme.follow(self)

    @classmethod
    def from_backdrop(cls, name: str, height: int) -> "ExpandingPicture":
        def draw(painter: QPainter, area: QRectF) -> None:
            scenery.paint_covering(painter, name, area, QColor(theme.PANEL))

        picture = cls(height, draw)
        scenery = AsyncBackdrop(picture)
        return picture

    def restyle(self) -> None:
        self.setMinimumHeight(theme.px(self._height))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            self._draw(painter, QRectF(self.rect()))


class PictureCard(Button):
    """A button that is a large picture above a few lines. Its layout decides its size, and never its text."""

    def __init__(self, picture: ExpandingPicture, *lines: QWidget, act: Callable[[], object]) -> None:
        super().__init__("", act, "card")
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)
        self._inside = column(picture, *lines, spacing=2, margin=(10, 10, 10, 12))
        self._inside.setStretch(0, 1)
        self.setLayout(self._inside)
        for part in (picture, *lines):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._inside.totalMinimumSize()


class Shelf(Strip):
    def paintEvent(self, event: QPaintEvent) -> None:
        plank = art.view_box("people/shelf")

        def draw(painter: QPainter) -> None:
            painter.scale(self.width() / plank.width(), self.height() / plank.height())
            art.paint(painter, "people/shelf")

        area, density = QRectF(self.rect()), self.devicePixelRatioF()
        picture = art.get_or_cache(f"shelf/{area}/{density}", lambda: art.rasterise(area, density, draw))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)


def square_in(area: QRectF, share: float = 1) -> QRectF:
    """Return the square in the middle of an area that takes this share of its shorter side."""
    side = round(share * min(area.width(), area.height()))
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    return square


def paint_portrait(painter: QPainter, seat: Seat, area: QRectF, expression: Expression | None = None) -> None:
    """Paint a player's avatar in a gilded frame, as large as fits."""
    art.paint_cached(painter, "people/frame", square_in(area))
    paint_avatar(painter, seat, square_in(area, 0.76), expression)
