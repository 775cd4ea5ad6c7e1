"""A few words on a scroll or a plank."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent

from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.label import Label


class Banner(Label):
    """A label with a skin, which stays on one line where there is room."""

    def __init__(self, text: str, role: theme.TextRole = "title", surface: skin.Skin = skin.SCROLL) -> None:
        self._surface = surface
        super().__init__(text, role, centred=True)

    def restyle(self) -> None:
        super().restyle()
        side = self._surface.border + (14 if self._surface is skin.SCROLL else 0)  # clear of the rollers
        self.setPalette(theme.ink_palette(self._surface.ink))
        self.setContentsMargins(*map(theme.px, (side, 8, side, 11)))

    def sizeHint(self) -> QSize:
        return self.size_for(self.text())

    def size_for(self, text: str) -> QSize:
        return (self.fontMetrics().size(0, text) + QSize(4, 0)).grownBy(self.contentsMargins())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._surface.paint(painter, self.rect())
        super().paintEvent(event)
