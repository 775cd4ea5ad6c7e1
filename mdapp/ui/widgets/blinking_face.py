"""A face in a layout, which blinks."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mdapp.ui.cast.blinker import Blinker
from mdapp.ui.cast.expression import Expression
from mdapp.ui.widgets.illustration import Illustration

FacePainter = Callable[[QPainter, QRectF, Expression], None]


class BlinkingFace(Illustration):
    """A picture of whatever `draw` paints for an expression."""

    def __init__(self, width: int, height: int, draw: FacePainter, expression: Expression) -> None:
        super().__init__(width, height, self._paint_face)
        self._area, self._draw_face, self.expression = QRectF(0, 0, width, height), draw, expression
        self.blinker = Blinker(self)

    def set_expression(self, expression: Expression) -> None:
        self.expression = expression
        self.update()

    def _paint_face(self, painter: QPainter) -> None:
        self._draw_face(painter, self._area, self.blinker.applied_to(self.expression))
