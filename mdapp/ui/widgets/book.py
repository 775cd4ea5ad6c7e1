"""An open storybook, for a page or a sheet that has two halves."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.scroll import ScrollArea

# In units.
NARROWEST_SPREAD = 880  # at standard text size
GUTTER, SPREAD_MARGIN, SHEET_MARGIN = 52, (36, 22, 36, 26), (20, 18, 20, 22)


def equal_half(content: QLayout) -> QWidget:
    """Return a widget that is as wide as the other such widget in its row, whatever they hold."""
    half, policy = container(content), QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHorizontalStretch(1)
    half.setSizePolicy(policy)
    return half


class OpenBook(QWidget):
    """Two pages side by side. Where they would be too narrow, it is one sheet with one above the other."""

    def __init__(self, left: QLayout, right: QLayout, narrowest: int = NARROWEST_SPREAD) -> None:
        """`narrowest` may be lowered for pages that can stay side by side with large text."""
        super().__init__()
        self.is_spread, self._narrowest = True, narrowest
        self._pages = row(equal_half(left), equal_half(right), spacing=GUTTER)
        self.body = ScrollArea(column(self._pages))
        self._around = column(self.body)
        self.setLayout(self._around)
        theme.follow(self)

    def add_footer(self, footer: QLayout) -> None:
        """Add a strip at the foot of both pages, which stays in view while they scroll."""
        self._around.addLayout(footer)
        self._around.setStretch(0, 1)

    def restyle(self) -> None:
        self.setPalette(theme.ink_palette(skin.PAPER.ink))
        self._arrange_pages()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_pages()

    def paintEvent(self, event: QPaintEvent) -> None:
        half = self.width() // 2
        with QPainter(self) as painter:
            if self.is_spread:
                skin.LEFT_PAGE.paint(painter, QRect(0, 0, half, self.height()))
                skin.RIGHT_PAGE.paint(painter, QRect(half, 0, self.width() - half, self.height()))
            else:
                skin.PAPER.paint(painter, self.rect())

    def _arrange_pages(self) -> None:
        self.is_spread = self.width() >= max(theme.px(NARROWEST_SPREAD), self._narrowest * theme.text_scale())
        ways = QBoxLayout.Direction
        self._pages.setDirection(ways.LeftToRight if self.is_spread else ways.TopToBottom)
        for index in range(2):
            self._pages.setStretch(index, self.is_spread)
        self._pages.setSpacing(theme.px(GUTTER if self.is_spread else GUTTER / 4))
        self._around.set_margin(SPREAD_MARGIN if self.is_spread else SHEET_MARGIN)
        self.update()
