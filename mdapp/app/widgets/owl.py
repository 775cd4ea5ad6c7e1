"""Pictures of the owl, who brings messages and teaches."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.app.widgets.figure import HEAD
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.cast.rig import paint_head
from mdapp.ui.style import art

OWL = "common/face_owl"
SPAN = 88  # of the teacher with its cap and perch, in the units of their art


def paint_owl(painter: QPainter, area: QRectF, expression: Expression) -> None:
    paint_head(painter, OWL, area, None, expression)


def paint_teacher(painter: QPainter, area: QRectF, expression: Expression) -> None:
    """Paint the owl on its perch, in its cap. It tilts its head when it is dismayed."""
    painter.save()
    painter.translate(area.center())
    painter.scale(area.width() / SPAN, area.height() / SPAN)
    art.paint_cached_at(painter, "learn/perch", QPointF())
    painter.translate(0, -2)
    painter.rotate(-12 if expression.mood is Mood.DISMAYED else 0)
    painter.scale(0.86, 0.86)
    paint_owl(painter, HEAD, expression)
    art.paint_cached_at(painter, "learn/cap", QPointF())
    painter.restore()
