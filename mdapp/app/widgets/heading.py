"""A heading in a storybook."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from mdapp.ui.style import theme
from mdapp.ui.widgets.label import Label


class Heading(Label):
    """A centred heading between two brass rules, which are left out where the words need the room."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, "heading", centred=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle = QPointF(self.width() / 2, self.height() / 2)
        inner = QPointF(self.fontMetrics().horizontalAdvance(self.text()) / 2 + theme.px(16), 0)
        outer = QPointF(middle.x() - theme.px(10), 0)
        if inner.x() < outer.x():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.BRASS).darker(120), 1.5 * theme.scale()))
                painter.setBrush(self.palette().color(theme.ACCENT_ROLE))
                for side in (-1, 1):
                    painter.drawLine(middle + inner * side, middle + outer * side)
                    painter.drawEllipse(middle + inner * side, theme.px(4), theme.px(4))
