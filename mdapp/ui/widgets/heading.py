"""The heading of a book's page or picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from mdapp.ui.style import art, theme
from mdapp.ui.widgets.label import Label

WIDTH, HEIGHT, GAP = 110, 28, 10  # units


class Heading(Label):
    """A centred label with a sprig at each side, where there is room for them."""

    def __init__(self, text: str = "", role: theme.TextRole = "heading") -> None:
        super().__init__(text, role, centred=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        start = self.fontMetrics().horizontalAdvance(self.text()) // 2 + theme.px(GAP)
        width = min(theme.px(WIDTH), self.width() // 2 - start)
        if width < theme.px(WIDTH / 2):
            return
        sprig = QRectF(start, -theme.px(HEIGHT / 2), width, theme.px(HEIGHT))
        picture = art.pixmap("book/flourish", sprig.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.translate(self.rect().center())
            for side in (1, -1):
                painter.scale(side, 1)
                painter.drawPixmap(sprig.topLeft(), picture)
