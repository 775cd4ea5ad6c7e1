"""The base class of painted widgets that take any width."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.style import theme


class Strip(QWidget):
    """A widget that is as wide as its layout makes it, and whose height scales with the window."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.follow(self)

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._height * theme.scale()))
