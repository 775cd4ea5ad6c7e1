"""The surfaces that other widgets lie on."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.ui.style import skin, theme


def container(layout: QLayout) -> QWidget:
    """Return an invisible widget that holds a layout."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Panel(QWidget):
    """A widget with a skin, which keeps its content clear of the edge and gives its labels their ink."""

    def __init__(self, layout: QLayout | None = None, surface: skin.Skin = skin.TRAY) -> None:
        super().__init__()
        self._surface = surface
        theme.follow(self)
        if layout is not None:
            self.setLayout(layout)

    def restyle(self) -> None:
        self.setContentsMargins(*[theme.px(self._surface.padding)] * 4)
        self.setPalette(theme.ink_palette(self._surface.ink))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._surface.paint(painter, self.rect())


class Card(Panel):
    """A sheet of parchment that is as wide as asked, times the text scale, where the window has the room."""

    def __init__(self, content: QLayout, width: int, surface: skin.Skin = skin.PAPER) -> None:
        super().__init__(content, surface)
        self.wanted_width = width

    def sizeHint(self) -> QSize:
        return QSize(round(self.wanted_width * theme.text_scale()), super().sizeHint().height())
