"""Controls that are pictures: things that stand on a shelf before some scenery."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button, shows_focus
from mdapp.ui.widgets.controls import Lever, NotchedSlider
from mdapp.ui.widgets.plate import Scenery

# In units.
LEAST_HEIGHT, TALLEST_LEVER, END_MARGIN = 98, 150, 20

STAGE = QRectF(-40, 0, 360, 150)
SMALLEST_SHARE = 0.55  # of its full size, for the first in a row of one thing
UNLIT_SHARE = 0.82
VEIL = QColor(20, 12, 40, 22)  # so that the things stand out from the scenery


def _least_size() -> QSize:
    return QSize(0, round(LEAST_HEIGHT * (theme.scale() + theme.text_scale()) / 2))


class Shelf(Scenery):
    """Scenery with a board along its foot."""

    def __init__(self, widget: QWidget, name: str) -> None:
        super().__init__(widget, name, STAGE)
        self.board = QRect()
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def paint_with_board(self, painter: QPainter, height: int) -> None:
        painter.setRenderHints(art.SMOOTH)
        if not theme.is_high_contrast():
            self.paint(painter)
            painter.fillRect(self.opening, VEIL)
        self.paint_frame(painter, is_lit=self._widget.underMouse())
        self.board = QRect(0, self._widget.height() - height, self._widget.width(), height)
        skin.PLANK.paint(painter, self.board)

    def stand(self, painter: QPainter, name: str, x: float, room: QSizeF, *, is_lit: bool) -> None:
        """Stand a thing on the board, as large as fits in `room` and under the frame."""
        headroom = QSizeF(room.width(), self.board.top() - self.opening.top() - theme.px(6))
        size = art.view_box(name).size().scaled(room.boundedTo(headroom), Qt.AspectRatioMode.KeepAspectRatio)
        size = QSizeF((size * (1 if is_lit else UNLIT_SHARE)).toSize())
        area = QRectF(
            QPointF(round(x - size.width() / 2), self.board.top() + theme.px(4) - size.height()), size
        )
        if is_lit and not theme.is_high_contrast():
            reach = size.height() * 0.8
            painter.setClipRect(self.opening.intersected(QRectF(0, 0, self.board.width(), self.board.top())))
            glow = art.pixmap("workshop/glow", QSizeF(128, 128), 1)  # small, as it is only a blur
            painter.drawPixmap(
                QRectF(x - reach, area.center().y() - reach, 2 * reach, 2 * reach).toRect(), glow
            )
            painter.setClipping(False)
        art.paint_cached(painter, name, area)


class ShelfSlider(NotchedSlider):
    """A slider with a thing at each notch, and the chosen one in the light. A single thing grows instead."""

    def __init__(self, scenery: str, things: Sequence[str], texts: Sequence[str]) -> None:
        super().__init__()
        self._shelf, self._things, self._texts = Shelf(self, scenery), things, texts

    def restyle(self) -> None:
        self.setFont(theme.text_font("strong"))
        super().restyle()

    def sizeHint(self) -> QSize:
        return _least_size()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def notch_centre(self, value: int) -> QPointF:
        return QPointF(round(theme.px(END_MARGIN) + self._step * (value + 0.5)), self.height() // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen, metrics = self.sliderPosition(), self.fontMetrics()
        do_all_fit = max(map(metrics.horizontalAdvance, self._texts)) + theme.px(14) <= self._step
        with QPainter(self) as painter:
            self._shelf.paint_with_board(painter, metrics.height() + theme.px(18))
            board = self._shelf.board
            for value in sorted(range(len(self._texts)), key=lambda value: value == chosen):
                self._paint_thing(painter, value)
                text = self._texts[value] if value == chosen or do_all_fit else "•"
                plaque = QRect(0, board.top(), metrics.horizontalAdvance(text) + theme.px(28), board.height())
                left = round(self.notch_centre(value).x() - plaque.width() / 2)
                plaque.moveLeft(max(0, min(left, self.width() - plaque.width())))
                if value == chosen:
                    skin.EMBER.paint(painter, plaque)
                painter.setPen(QColor((skin.EMBER if value == chosen else skin.PLANK).ink.text))
                painter.drawText(plaque.adjusted(0, 0, 0, -theme.px(3)), Qt.AlignmentFlag.AlignCenter, text)
            if shows_focus(self):
                skin.paint_outline(painter, self.rect(), "#FFFFFF")

    @property
    def _step(self) -> float:
        return (self.width() - 2 * theme.px(END_MARGIN)) / len(self._texts)

    def _paint_thing(self, painter: QPainter, value: int) -> None:
        room = QSizeF(self._step * 1.1, self._shelf.board.top() - theme.px(14))
        if len(self._things) == 1:
            room *= SMALLEST_SHARE + (1 - SMALLEST_SHARE) * value / self.maximum()
        name, x = self._things[value % len(self._things)], self.notch_centre(value).x()
        self._shelf.stand(painter, name, x, room, is_lit=value == self.sliderPosition())


class ShelfLever(Lever):
    """A brass lever beside a thing. The first of the two things shows while it is off."""

    def __init__(self, scenery: str, things: Sequence[str]) -> None:
        super().__init__()
        self._shelf, self._things = Shelf(self, scenery), things

    def sizeHint(self) -> QSize:
        return _least_size()

    def paint_face(self, painter: QPainter) -> None:
        is_on, width = self.isChecked(), self.width()
        self._shelf.paint_with_board(painter, self.fontMetrics().height() + theme.px(14))
        thing = self._things[is_on]
        self._shelf.stand(painter, thing, width * 0.35, QSizeF(width * 0.56, self.height()), is_lit=is_on)
        lever, room = f"workshop/lever_{'on' if is_on else 'off'}", QSizeF(width / 3, theme.px(TALLEST_LEVER))
        self._shelf.stand(painter, lever, width * 0.78, room, is_lit=False)

    def paint_content(self, painter: QPainter) -> None:
        """Say on the board whether it is on."""
        surface, plaque = skin.EMBER if self.isChecked() else skin.SLOT, QRect(self._shelf.board)
        word = translate("Speech", "On") if self.isChecked() else translate("Gamepad", "Off")
        plaque.setWidth(self.fontMetrics().horizontalAdvance(word) + theme.px(44))
        plaque.moveCenter(self._shelf.board.center())
        surface.paint(painter, plaque)
        painter.setPen(QColor(surface.ink.text))
        painter.drawText(plaque.adjusted(0, 0, 0, -theme.px(3)), Qt.AlignmentFlag.AlignCenter, word)


class ShelfButton(Button):
    """A thing that leads somewhere, with its name on the board."""

    def __init__(self, text: str, scenery: str, thing: str, act: Callable[[], object]) -> None:
        super().__init__(text, act, "bare")
        self._shelf, self._thing = Shelf(self, scenery), thing

    def restyle(self) -> None:
        super().restyle()
        self.setFont(theme.text_font("name"))

    def sizeHint(self) -> QSize:
        return _least_size()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        self._shelf.paint_with_board(painter, self.fontMetrics().height() + theme.px(22))
        self._shelf.stand(painter, self._thing, self.width() / 2, QSizeF(self.size()) * 0.6, is_lit=True)

    def paint_content(self, painter: QPainter) -> None:
        painter.setPen(QColor(skin.PLANK.ink.text))
        painter.drawText(self._shelf.board, Qt.AlignmentFlag.AlignCenter, self.text())
