"""A button that is a piece of paper lying askew on a page."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QTextOption
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import Label

PAPER, LIT_PAPER = "#FBF0D2", "#FFFBEE"


class TiltedCard(Button):
    """Its labels are laid out upright. A widget cannot be turned, so the card paints their text for them."""

    def __init__(self, inside: QBoxLayout, act: Callable[[], object]) -> None:
        super().__init__("", act, "card")
        self._inside, self.tilt = inside, 0.0  # in degrees
        self.setLayout(inside)
        self._labels = list(self.findChildren(Label))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            part.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.Paint

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.totalMinimumSize()

    def heightForWidth(self, width: int) -> int:
        return max(self._inside.totalHeightForWidth(width), self.minimumSizeHint().height())

    def paint_parts(self, painter: QPainter) -> None:
        """Paint the paper and the pictures as if the card were upright."""
        raise NotImplementedError

    def paint_paper(self, painter: QPainter, area: QRect, colour: str) -> None:
        if theme.is_high_contrast():
            skin.TAG.paint(painter, area, is_hovered=self.underMouse())
            return
        paper = art.view_box("setup/card")
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(area.width() / paper.width(), area.height() / paper.height())
        art.paint(painter, "setup/card", tint=LIT_PAPER if self.underMouse() else colour)
        painter.restore()

    def paint_face(self, painter: QPainter) -> None:
        middle = QRectF(self.rect()).center()
        painter.save()
        painter.translate(middle)
        painter.rotate(self.tilt)
        painter.translate(-middle)
        self.paint_parts(painter)
        for label in filter(Label.isVisible, self._labels):
            painter.setFont(label.font())
            painter.setPen(label.palette().color(label.foregroundRole()))
            option = QTextOption(label.alignment())
            option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            painter.drawText(QRectF(label.geometry()), label.text(), option)
        painter.restore()
