"""Pictures of the owl, who brings messages and teaches."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.app.widgets.figure import HEAD
from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.cast.rig import paint_head
from mdapp.ui.style import art
from mdapp.ui.widgets.blinking_face import BlinkingFace

OWL = "common/face_owl"
SPAN = 88  # of the teacher with its cap and perch, in the units of their art


def paint_owl(painter: QPainter, area: QRectF, expression: Expression) -> None:
    paint_head(painter, OWL, area, None, expression)


def paint_teacher(painter: QPainter, area: QRectF, expression: Expression) -> None:
    """Paint the owl on its perch. It tilts its head when it is dismayed."""
    painter.translate(area.center())
    painter.scale(area.width() / SPAN, area.height() / SPAN)
    art.paint_cached_at(painter, "learn/perch", QPointF())
    _paint_in_cap(painter, QPointF(0, -2), 0.86, -12 if expression.mood is Mood.DISMAYED else 0, expression)


def seated_owl(body: str, width: int, head_at: QPointF, head_scale: float, tilt: float = 0) -> BlinkingFace:
    """Return the owl on the art of its body. The head is placed in the units of that art."""
    bounds = art.view_box(body)
    scale = width / bounds.width()

    def draw(painter: QPainter, area: QRectF, expression: Expression) -> None:
        art.paint_cached(painter, body, area)
        _paint_in_cap(painter, (head_at - bounds.topLeft()) * scale, head_scale * scale, tilt, expression)

    return BlinkingFace(width, round(bounds.height() * scale), draw, AT_REST)


def _paint_in_cap(painter: QPainter, at: QPointF, scale: float, tilt: float, expression: Expression) -> None:
    painter.translate(at)
    painter.rotate(tilt)
    painter.scale(scale, scale)
    paint_owl(painter, HEAD, expression)
    art.paint_cached_at(painter, "learn/cap", QPointF())
