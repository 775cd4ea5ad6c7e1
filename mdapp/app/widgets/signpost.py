"""A wooden signpost, whose signs are buttons."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button, ButtonRole
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel

# In units.
POST_WIDTH, HAT_HEIGHT, FOOT_DEPTH, PICTURE_SIZE = 56, 76, 36, 50
NEAR_MARGIN, FAR_MARGIN = 24, 116  # beside a sign's point, and beside its tail
MAIN_TEXT_SIZE = 60
# Shares of the height.
MAIN_SHARE, SIGN_SHARE, FOOT_SHARE = 7, 4, 6


class Sign(Button):
    """A crooked arrow with a picture, which straightens under the pointer."""

    def __init__(self, text: str, act: Callable[[], object], picture: str, role: ButtonRole = "") -> None:
        super().__init__(text, act, role)
        self._emblem = picture
        self.points_left = False

    def restyle(self) -> None:
        super().restyle()
        huge = theme.font(theme.px(MAIN_TEXT_SIZE), title=True)  # already larger than the largest text
        self.setFont(huge if self.role == "primary" else theme.text_font("prompt"))

    def paint_face(self, painter: QPainter) -> None:
        if theme.is_high_contrast():
            super().paint_face(painter)
        else:
            self._paint_arrow(painter)
        if self._emblem:
            size = theme.px(PICTURE_SIZE)
            area = QRectF(theme.px(36), (self.height() - size) // 2 - theme.px(4), size, size)
            art.paint_cached(painter, self._emblem, area, theme.TEXT)

    def _paint_arrow(self, painter: QPainter) -> None:
        """Paint the wood, and leave the painter tilted for what is written on it."""
        centre = QRectF(self.rect()).center()
        painter.translate(centre)
        painter.rotate(0 if self.underMouse() else 1.6 if self.points_left else -1.6)
        painter.translate(-centre)
        kind = "ember" if self.role == "primary" else "left" if self.points_left else "right"
        inset = self.width() / 80  # room for the tilt
        _paint_stretched(painter, f"pause/sign_{kind}", QRectF(self.rect()).adjusted(0, inset, 0, -inset))

    def _text_margins(self) -> QMargins:
        return QMargins(*map(theme.px, (40 + PICTURE_SIZE * bool(self._emblem), 11, 44, 17)))


class Signpost(QWidget):
    """A post with a title, a large sign, and smaller ones that point left and right in turn."""

    def __init__(self, title: str, main: Sign, *signs: Sign) -> None:
        super().__init__()
        banner = Panel(
            row(Label(title, "title", centred=True, wrap=False), margin=(40, 0, 40, 0)), skin.SCROLL
        )
        layout = column(row(STRETCH, banner, STRETCH), spacing=0, margin=(0, HAT_HEIGHT, 0, FOOT_DEPTH))
        layout.addWidget(main, MAIN_SHARE)
        for index, sign in enumerate(signs):
            sign.points_left = index % 2 == 0
            left, right = (NEAR_MARGIN, FAR_MARGIN) if sign.points_left else (FAR_MARGIN, NEAR_MARGIN)
            layout.addLayout(row(sign, margin=(left, 0, right, 0)), SIGN_SHARE)
        layout.addStretch(FOOT_SHARE)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        top = QPointF(self.width() // 2, theme.px(HAT_HEIGHT))
        foot = QPointF(top.x(), self.height() - theme.px(10))
        half = QPointF(theme.px(POST_WIDTH) // 2, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            _paint_stretched(painter, "pause/post", QRectF(top - half, foot + half))
            art.paint_cached_at(painter, "pause/hat", top - QPointF(0, theme.px(6)), 0.85 * theme.scale())
            art.paint_cached_at(painter, "pause/foot", foot, theme.scale())


def _paint_stretched(painter: QPainter, name: str, area: QRectF) -> None:
    size = art.view_box(name).size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    picture = art.pixmap(name, size, painter.device().devicePixelRatioF())
    painter.drawPixmap(area, picture, QRectF(picture.rect()))
